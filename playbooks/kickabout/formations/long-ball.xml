<!-- For slow walkers whose kick carries a third of the pitch: the lines wait a kick apart. -->
<formation format="1" name="long-ball">
  <player line="goal" x="-0.95" y="0" follow-y="0.1"/>
  <player line="attack" x="0.42" y="0.15" follow-x="0.2" follow-y="0.25" start-x="-0.05" start-y="0"/>
  <player line="defence" x="-0.2" y="0" follow-x="0.3" follow-y="0.6" start-x="-0.2" start-y="0.15"/>
  <player line="defence" x="-0.56" y="0" follow-x="0.22" follow-y="0.4" start-x="-0.55"/>
  <player line="attack" x="0.1" y="-0.15" follow-x="0.35" follow-y="0.45" start-x="-0.08" start-y="-0.22"/>
  <player line="defence" x="-0.5" y="-0.4" follow-x="0.3" follow-y="0.3"/>
  <player line="defence" x="-0.5" y="0.4" follow-x="0.3" follow-y="0.3"/>
  <player line="midfield" x="-0.1" y="0.5" follow-x="0.5" follow-y="0.3"/>
  <player line="midfield" x="-0.1" y="-0.5" follow-x="0.5" follow-y="0.3" start-x="-0.25"/>
  <player line="midfield" x="-0.3" y="-0.1" follow-x="0.4" follow-y="0.4"/>
  <player line="attack" x="0.35" y="0.5" follow-x="0.45" follow-y="0.25" start-x="-0.03"/>
</formation>
