<!-- For chasing a game: the left back joins the attack. -->
<formation format="1" name="3-3-4">
  <player line="goal" x="-0.95" y="0" follow-y="0.1"/>
  <player line="attack" x="0.32" y="-0.15" follow-x="0.7" follow-y="0.25" start-x="-0.03" start-y="0"/>
  <player line="defence" x="-0.33" y="0" follow-x="0.66" follow-y="0.35" start-x="-0.36"/>
  <player line="attack" x="0.26" y="0.2" follow-x="0.72" follow-y="0.25" start-x="-0.1"/>
  <player line="defence" x="-0.32" y="-0.36" follow-x="0.66" follow-y="0.35" start-x="-0.34"/>
  <player line="midfield" x="-0.14" y="0" follow-x="0.72" follow-y="0.45" start-x="-0.25"/>
  <player line="midfield" x="-0.02" y="0.36" follow-x="0.76" follow-y="0.38" start-x="-0.15"/>
  <player line="midfield" x="-0.02" y="-0.36" follow-x="0.76" follow-y="0.38" start-x="-0.15"/>
  <player line="attack" x="0.3" y="0.62" follow-x="0.7" follow-y="0.2" start-x="-0.03"/>
  <player line="attack" x="0.3" y="-0.62" follow-x="0.7" follow-y="0.2" start-x="-0.03"/>
  <player line="defence" x="-0.32" y="0.36" follow-x="0.66" follow-y="0.35" start-x="-0.34"/>
</formation>
