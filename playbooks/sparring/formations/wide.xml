<formation format="1" name="wide">
  <player line="goal" x="-0.95" y="0" follow-y="0.1"/>
  <player line="attack" x="0.32" y="0" follow-x="0.7" follow-y="0.25" start-x="-0.03"/>
  <player line="defence" x="-0.34" y="-0.15" follow-x="0.66" follow-y="0.3" start-x="-0.36"/>
  <player line="defence" x="-0.33" y="0.48" follow-x="0.66" follow-y="0.3" start-x="-0.33"/>
  <player line="defence" x="-0.33" y="-0.48" follow-x="0.66" follow-y="0.3" start-x="-0.33"/>
  <player line="midfield" x="-0.16" y="0" follow-x="0.72" follow-y="0.45" start-x="-0.25"/>
  <player line="midfield" x="-0.02" y="0.3" follow-x="0.85" follow-y="0.38" start-x="-0.15"/>
  <player line="midfield" x="-0.02" y="-0.3" follow-x="0.85" follow-y="0.38" start-x="-0.15"/>
  <player line="attack" x="0.4" y="0.85" follow-x="0.7" follow-y="0.1" start-x="-0.03"/>
  <player line="attack" x="0.4" y="-0.85" follow-x="0.7" follow-y="0.1" start-x="-0.03"/>
  <player line="defence" x="-0.34" y="0.15" follow-x="0.66" follow-y="0.3" start-x="-0.36"/>
</formation>
