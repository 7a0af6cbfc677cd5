<!-- For slow walkers, who are few a side: a small team takes the first places. -->
<formation format="1" name="humanoids">
  <player line="goal" x="-0.95" y="0" follow-y="0.1"/>
  <player line="attack" x="0.25" y="0.25" follow-x="0.55" follow-y="0.2" start-x="-0.1" start-y="0"/>
  <player line="midfield" x="-0.22" y="0.08" follow-x="0.6" follow-y="0.5" start-x="-0.26" start-y="0.15"/>
  <player line="defence" x="-0.5" y="0" follow-x="0.4" follow-y="0.4" start-x="-0.55"/>
  <player line="attack" x="0.2" y="-0.3" follow-x="0.55" follow-y="0.2" start-x="-0.1" start-y="-0.4"/>
  <player line="defence" x="-0.45" y="-0.35" follow-x="0.4" follow-y="0.3"/>
  <player line="midfield" x="-0.1" y="0.5" follow-x="0.6" follow-y="0.3"/>
  <player line="defence" x="-0.45" y="0.35" follow-x="0.4" follow-y="0.3"/>
  <player line="midfield" x="-0.1" y="-0.55" follow-x="0.6" follow-y="0.3" start-x="-0.3"/>
  <player line="midfield" x="-0.3" y="-0.2" follow-x="0.5" follow-y="0.3"/>
  <player line="attack" x="0.25" y="0.65" follow-x="0.55" follow-y="0.2"/>
</formation>
