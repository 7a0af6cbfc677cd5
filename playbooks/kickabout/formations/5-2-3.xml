<!-- 4-3-3 with its holding player in the back line, so that the full backs can stay wide.
     With `shape.step-up` that player follows an attack. -->
<formation format="1" name="5-2-3">
  <player line="goal" x="-0.95" y="0" follow-y="0.1"/>
  <player line="attack" x="0.32" y="0" follow-x="0.7" follow-y="0.25" start-x="-0.03"/>
  <player line="defence" x="-0.34" y="-0.25" follow-x="0.66" follow-y="0.3" start-x="-0.36"/>
  <player line="defence" x="-0.33" y="0.56" follow-x="0.66" follow-y="0.3" start-x="-0.33"/>
  <player line="defence" x="-0.33" y="-0.56" follow-x="0.66" follow-y="0.3" start-x="-0.33"/>
  <player line="defence" x="-0.31" y="0" follow-x="0.66" follow-y="0.3" start-x="-0.25"/>
  <player line="midfield" x="-0.07" y="0.24" follow-x="0.76" follow-y="0.38" start-x="-0.15"/>
  <player line="midfield" x="-0.07" y="-0.24" follow-x="0.76" follow-y="0.38" start-x="-0.15"/>
  <player line="attack" x="0.3" y="0.6" follow-x="0.7" follow-y="0.2" start-x="-0.03"/>
  <player line="attack" x="0.3" y="-0.6" follow-x="0.7" follow-y="0.2" start-x="-0.03"/>
  <player line="defence" x="-0.34" y="0.25" follow-x="0.66" follow-y="0.3" start-x="-0.36"/>
</formation>
