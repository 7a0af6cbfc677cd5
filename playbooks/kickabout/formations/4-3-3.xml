<!-- x and y are shares of the half length and the half width, with the ball on the centre spot.
     A small team takes the first few; a league that hands out fast players gives them to 11, 4, 5, 3 and 2. -->
<formation format="1" name="4-3-3">
  <player line="goal" x="-0.95" y="0" follow-y="0.1"/>
  <player line="attack" x="0.32" y="0" follow-x="0.7" follow-y="0.25" start-x="-0.03"/>
  <player line="defence" x="-0.34" y="-0.15" follow-x="0.66" follow-y="0.3" start-x="-0.36"/>
  <player line="defence" x="-0.33" y="0.48" follow-x="0.66" follow-y="0.3" start-x="-0.33"/>
  <player line="defence" x="-0.33" y="-0.48" follow-x="0.66" follow-y="0.3" start-x="-0.33"/>
  <player line="midfield" x="-0.16" y="0" follow-x="0.72" follow-y="0.45" start-x="-0.25"/>
  <player line="midfield" x="-0.02" y="0.3" follow-x="0.76" follow-y="0.38" start-x="-0.15"/>
  <player line="midfield" x="-0.02" y="-0.3" follow-x="0.76" follow-y="0.38" start-x="-0.15"/>
  <player line="attack" x="0.3" y="0.6" follow-x="0.7" follow-y="0.2" start-x="-0.03"/>
  <player line="attack" x="0.3" y="-0.6" follow-x="0.7" follow-y="0.2" start-x="-0.03"/>
  <player line="defence" x="-0.34" y="0.15" follow-x="0.66" follow-y="0.3" start-x="-0.36"/>
</formation>
