<!-- For holding a lead: the left winger drops into midfield. -->
<formation format="1" name="4-4-2">
  <player line="goal" x="-0.95" y="0" follow-y="0.1"/>
  <player line="attack" x="0.32" y="0.2" follow-x="0.7" follow-y="0.25" start-x="-0.03" start-y="0"/>
  <player line="defence" x="-0.38" y="-0.15" follow-x="0.62" follow-y="0.3" start-x="-0.36"/>
  <player line="defence" x="-0.37" y="0.48" follow-x="0.62" follow-y="0.3" start-x="-0.33"/>
  <player line="defence" x="-0.37" y="-0.48" follow-x="0.62" follow-y="0.3" start-x="-0.33"/>
  <player line="midfield" x="-0.16" y="-0.13" follow-x="0.7" follow-y="0.4" start-x="-0.25"/>
  <player line="midfield" x="-0.16" y="0.13" follow-x="0.7" follow-y="0.4" start-x="-0.25"/>
  <player line="midfield" x="-0.04" y="-0.45" follow-x="0.74" follow-y="0.35" start-x="-0.15"/>
  <player line="midfield" x="-0.04" y="0.45" follow-x="0.74" follow-y="0.35" start-x="-0.15"/>
  <player line="attack" x="0.3" y="-0.35" follow-x="0.7" follow-y="0.25" start-x="-0.03"/>
  <player line="defence" x="-0.38" y="0.15" follow-x="0.62" follow-y="0.3" start-x="-0.36"/>
</formation>
