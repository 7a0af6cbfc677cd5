<?xml version="1.0"?>
<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType><stageNum>12</stageNum>
<width>16</width><height>16</height>
<neighbours>5</neighbours><margin>0.1</margin>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>-1.576930</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -8.732749e-02</internalNodes><leafValues>0.523338 -0.881032</leafValues></_>
<_><internalNodes>0 -1 1 4.553191e-02</internalNodes><leafValues>-0.554955 0.483554</leafValues></_>
<_><internalNodes>0 -1 2 -2.442807e-02</internalNodes><leafValues>0.431472 -0.448223</leafValues></_>
<_><internalNodes>0 -1 3 4.610021e-03</internalNodes><leafValues>-0.332528 0.455733</leafValues></_>
<_><internalNodes>0 -1 4 -2.948272e-02</internalNodes><leafValues>0.221226 -0.643171</leafValues></_>
<_><internalNodes>0 -1 5 3.918735e-02</internalNodes><leafValues>-0.347794 0.363296</leafValues></_>
<_><internalNodes>0 -1 6 1.264531e-03</internalNodes><leafValues>-0.336408 0.392470</leafValues></_>
<_><internalNodes>0 -1 7 -8.628797e-02</internalNodes><leafValues>0.699949 -0.165255</leafValues></_>
<_><internalNodes>0 -1 8 -1.670849e-02</internalNodes><leafValues>0.539261 -0.241140</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.180839</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 9 3.228786e-02</internalNodes><leafValues>-0.548205 0.510916</leafValues></_>
<_><internalNodes>0 -1 10 -1.687933e-01</internalNodes><leafValues>0.295775 -0.637058</leafValues></_>
<_><internalNodes>0 -1 11 4.241047e-02</internalNodes><leafValues>-0.359797 0.387197</leafValues></_>
<_><internalNodes>0 -1 12 -3.031092e-03</internalNodes><leafValues>0.486731 -0.229743</leafValues></_>
<_><internalNodes>0 -1 13 3.705872e-04</internalNodes><leafValues>-0.390163 0.289726</leafValues></_>
<_><internalNodes>0 -1 14 -2.277669e-02</internalNodes><leafValues>0.529329 -0.206394</leafValues></_>
<_><internalNodes>0 -1 15 1.400693e-02</internalNodes><leafValues>0.168433 -0.643755</leafValues></_>
<_><internalNodes>0 -1 16 -2.387986e-01</internalNodes><leafValues>0.856607 -0.136293</leafValues></_>
<_><internalNodes>0 -1 17 5.825845e-02</internalNodes><leafValues>-0.145941 0.688343</leafValues></_>
<_><internalNodes>0 -1 18 -3.893298e-02</internalNodes><leafValues>0.597295 -0.155632</leafValues></_>
<_><internalNodes>0 -1 19 1.934736e-01</internalNodes><leafValues>-0.185689 0.564052</leafValues></_>
<_><internalNodes>0 -1 20 7.234335e-02</internalNodes><leafValues>-0.185198 0.501604</leafValues></_>
<_><internalNodes>0 -1 21 -1.133862e-02</internalNodes><leafValues>-0.693609 0.136106</leafValues></_>
<_><internalNodes>0 -1 22 -1.215674e-02</internalNodes><leafValues>0.271822 -0.295470</leafValues></_>
<_><internalNodes>0 -1 23 9.931588e-03</internalNodes><leafValues>-0.235344 0.355868</leafValues></_>
<_><internalNodes>0 -1 24 6.003096e-03</internalNodes><leafValues>0.128173 -0.659216</leafValues></_>
<_><internalNodes>0 -1 25 -2.794495e-02</internalNodes><leafValues>0.591630 -0.155846</leafValues></_>
<_><internalNodes>0 -1 26 9.097713e-03</internalNodes><leafValues>0.128399 -0.657689</leafValues></_>
<_><internalNodes>0 -1 27 -4.889258e-03</internalNodes><leafValues>0.282164 -0.232684</leafValues></_>
<_><internalNodes>0 -1 28 1.108511e-02</internalNodes><leafValues>-0.144760 0.486089</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.155519</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 29 2.367440e-02</internalNodes><leafValues>-0.609995 0.319641</leafValues></_>
<_><internalNodes>0 -1 30 -2.948082e-02</internalNodes><leafValues>0.346954 -0.468692</leafValues></_>
<_><internalNodes>0 -1 31 1.082557e-01</internalNodes><leafValues>-0.226950 0.536804</leafValues></_>
<_><internalNodes>0 -1 32 1.110847e-01</internalNodes><leafValues>-0.223832 0.462289</leafValues></_>
<_><internalNodes>0 -1 33 -6.287803e-02</internalNodes><leafValues>0.778147 -0.105508</leafValues></_>
<_><internalNodes>0 -1 34 1.581603e-01</internalNodes><leafValues>-0.192918 0.395554</leafValues></_>
<_><internalNodes>0 -1 35 2.267192e-03</internalNodes><leafValues>-0.270640 0.312846</leafValues></_>
<_><internalNodes>0 -1 36 -6.657466e-02</internalNodes><leafValues>0.158570 -0.518629</leafValues></_>
<_><internalNodes>0 -1 37 4.014423e-02</internalNodes><leafValues>-0.173925 0.487414</leafValues></_>
<_><internalNodes>0 -1 38 -5.598366e-03</internalNodes><leafValues>0.412127 -0.187453</leafValues></_>
<_><internalNodes>0 -1 39 5.843423e-02</internalNodes><leafValues>-0.187738 0.474110</leafValues></_>
<_><internalNodes>0 -1 40 -6.699645e-04</internalNodes><leafValues>0.265713 -0.285358</leafValues></_>
<_><internalNodes>0 -1 41 -4.684421e-02</internalNodes><leafValues>0.497183 -0.155152</leafValues></_>
<_><internalNodes>0 -1 42 1.660400e-01</internalNodes><leafValues>-0.169549 0.487511</leafValues></_>
<_><internalNodes>0 -1 43 6.623271e-02</internalNodes><leafValues>-0.178350 0.453905</leafValues></_>
<_><internalNodes>0 -1 44 -6.732727e-03</internalNodes><leafValues>0.429459 -0.203657</leafValues></_>
<_><internalNodes>0 -1 45 -2.101880e-03</internalNodes><leafValues>-0.787548 0.102885</leafValues></_>
<_><internalNodes>0 -1 46 1.536381e-03</internalNodes><leafValues>0.100053 -0.652207</leafValues></_>
<_><internalNodes>0 -1 47 -2.774645e-03</internalNodes><leafValues>-0.734613 0.072500</leafValues></_>
<_><internalNodes>0 -1 48 -4.855519e-03</internalNodes><leafValues>0.270822 -0.243513</leafValues></_>
<_><internalNodes>0 -1 49 -1.204002e-02</internalNodes><leafValues>0.493997 -0.113126</leafValues></_>
<_><internalNodes>0 -1 50 1.011616e-01</internalNodes><leafValues>-0.158523 0.427425</leafValues></_>
<_><internalNodes>0 -1 51 -4.318098e-04</internalNodes><leafValues>0.215519 -0.291671</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.263551</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 52 2.891956e-02</internalNodes><leafValues>-0.393917 0.418126</leafValues></_>
<_><internalNodes>0 -1 53 4.842424e-03</internalNodes><leafValues>-0.336891 0.310939</leafValues></_>
<_><internalNodes>0 -1 54 6.627858e-03</internalNodes><leafValues>0.182078 -0.575349</leafValues></_>
<_><internalNodes>0 -1 55 -1.632345e-01</internalNodes><leafValues>0.153497 -0.568711</leafValues></_>
<_><internalNodes>0 -1 56 2.027649e-01</internalNodes><leafValues>-0.212117 0.439302</leafValues></_>
<_><internalNodes>0 -1 57 1.272506e-01</internalNodes><leafValues>-0.166950 0.433782</leafValues></_>
<_><internalNodes>0 -1 58 7.102622e-02</internalNodes><leafValues>-0.177840 0.437854</leafValues></_>
<_><internalNodes>0 -1 59 5.357487e-02</internalNodes><leafValues>-0.189879 0.399993</leafValues></_>
<_><internalNodes>0 -1 60 -9.991044e-03</internalNodes><leafValues>0.458907 -0.166141</leafValues></_>
<_><internalNodes>0 -1 61 -2.330183e-01</internalNodes><leafValues>0.766382 -0.109033</leafValues></_>
<_><internalNodes>0 -1 62 8.956875e-03</internalNodes><leafValues>-0.256316 0.273799</leafValues></_>
<_><internalNodes>0 -1 63 9.589927e-03</internalNodes><leafValues>0.097864 -0.663160</leafValues></_>
<_><internalNodes>0 -1 64 -6.494808e-03</internalNodes><leafValues>-0.494171 0.121261</leafValues></_>
<_><internalNodes>0 -1 65 1.362714e-03</internalNodes><leafValues>-0.263837 0.251307</leafValues></_>
<_><internalNodes>0 -1 66 -2.685493e-03</internalNodes><leafValues>0.345383 -0.216634</leafValues></_>
<_><internalNodes>0 -1 67 8.156665e-02</internalNodes><leafValues>-0.157956 0.378559</leafValues></_>
<_><internalNodes>0 -1 68 -1.172782e-02</internalNodes><leafValues>-0.667232 0.089819</leafValues></_>
<_><internalNodes>0 -1 69 -9.461574e-05</internalNodes><leafValues>-0.390833 0.142312</leafValues></_>
<_><internalNodes>0 -1 70 5.288781e-03</internalNodes><leafValues>0.061518 -0.856109</leafValues></_>
<_><internalNodes>0 -1 71 -3.819159e-02</internalNodes><leafValues>0.381336 -0.155557</leafValues></_>
<_><internalNodes>0 -1 72 2.775122e-03</internalNodes><leafValues>-0.258548 0.254240</leafValues></_>
<_><internalNodes>0 -1 73 6.036825e-02</internalNodes><leafValues>-0.178018 0.322444</leafValues></_>
<_><internalNodes>0 -1 74 -1.897863e-01</internalNodes><leafValues>0.842460 -0.055400</leafValues></_>
<_><internalNodes>0 -1 75 -1.518155e-02</internalNodes><leafValues>0.497865 -0.090455</leafValues></_>
<_><internalNodes>0 -1 76 -5.635414e-04</internalNodes><leafValues>0.240904 -0.234038</leafValues></_>
<_><internalNodes>0 -1 77 1.623760e-03</internalNodes><leafValues>0.087045 -0.519755</leafValues></_>
<_><internalNodes>0 -1 78 2.116276e-02</internalNodes><leafValues>-0.162246 0.279215</leafValues></_>
<_><internalNodes>0 -1 79 1.078070e-02</internalNodes><leafValues>-0.169532 0.283141</leafValues></_>
<_><internalNodes>0 -1 80 -1.493877e-03</internalNodes><leafValues>0.180392 -0.283844</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.403361</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 81 4.888553e-03</internalNodes><leafValues>-0.336992 0.370030</leafValues></_>
<_><internalNodes>0 -1 82 -3.900382e-03</internalNodes><leafValues>0.342658 -0.310311</leafValues></_>
<_><internalNodes>0 -1 83 -5.754942e-02</internalNodes><leafValues>0.127843 -0.656748</leafValues></_>
<_><internalNodes>0 -1 84 1.040044e-02</internalNodes><leafValues>0.119465 -0.576717</leafValues></_>
<_><internalNodes>0 -1 85 -5.832639e-03</internalNodes><leafValues>-0.543639 0.136949</leafValues></_>
<_><internalNodes>0 -1 86 1.265830e-02</internalNodes><leafValues>-0.266030 0.291549</leafValues></_>
<_><internalNodes>0 -1 87 -6.198897e-03</internalNodes><leafValues>-0.533914 0.138621</leafValues></_>
<_><internalNodes>0 -1 88 8.185288e-02</internalNodes><leafValues>-0.203996 0.327834</leafValues></_>
<_><internalNodes>0 -1 89 -2.158475e-02</internalNodes><leafValues>0.417593 -0.181338</leafValues></_>
<_><internalNodes>0 -1 90 -5.714548e-03</internalNodes><leafValues>0.255627 -0.259849</leafValues></_>
<_><internalNodes>0 -1 91 -1.721773e-03</internalNodes><leafValues>-0.691988 0.094213</leafValues></_>
<_><internalNodes>0 -1 92 -1.896277e-04</internalNodes><leafValues>0.162126 -0.368693</leafValues></_>
<_><internalNodes>0 -1 93 -5.875768e-03</internalNodes><leafValues>-0.748793 0.104324</leafValues></_>
<_><internalNodes>0 -1 94 -3.193104e-02</internalNodes><leafValues>0.556922 -0.126452</leafValues></_>
<_><internalNodes>0 -1 95 -1.647889e-01</internalNodes><leafValues>0.752809 -0.069768</leafValues></_>
<_><internalNodes>0 -1 96 1.411699e-02</internalNodes><leafValues>-0.169212 0.334152</leafValues></_>
<_><internalNodes>0 -1 97 -1.198468e-03</internalNodes><leafValues>-0.541734 0.093587</leafValues></_>
<_><internalNodes>0 -1 98 2.636242e-02</internalNodes><leafValues>-0.172503 0.296652</leafValues></_>
<_><internalNodes>0 -1 99 3.322922e-02</internalNodes><leafValues>-0.194469 0.274753</leafValues></_>
<_><internalNodes>0 -1 100 -3.545294e-02</internalNodes><leafValues>0.231990 -0.267450</leafValues></_>
<_><internalNodes>0 -1 101 9.652816e-04</internalNodes><leafValues>-0.273638 0.184312</leafValues></_>
<_><internalNodes>0 -1 102 1.278017e-02</internalNodes><leafValues>0.080739 -0.594682</leafValues></_>
<_><internalNodes>0 -1 103 9.062862e-02</internalNodes><leafValues>-0.165848 0.296663</leafValues></_>
<_><internalNodes>0 -1 104 -4.021309e-03</internalNodes><leafValues>0.325869 -0.167009</leafValues></_>
<_><internalNodes>0 -1 105 5.623340e-02</internalNodes><leafValues>-0.152506 0.293468</leafValues></_>
<_><internalNodes>0 -1 106 -2.259271e-01</internalNodes><leafValues>0.697415 -0.077056</leafValues></_>
<_><internalNodes>0 -1 107 2.336539e-03</internalNodes><leafValues>0.065289 -0.832008</leafValues></_>
<_><internalNodes>0 -1 108 -5.395147e-03</internalNodes><leafValues>-0.476541 0.081120</leafValues></_>
<_><internalNodes>0 -1 109 -1.485779e-03</internalNodes><leafValues>-0.523584 0.077350</leafValues></_>
<_><internalNodes>0 -1 110 8.686039e-04</internalNodes><leafValues>0.104716 -0.402847</leafValues></_>
<_><internalNodes>0 -1 111 -2.938067e-02</internalNodes><leafValues>0.510153 -0.096615</leafValues></_>
<_><internalNodes>0 -1 112 -1.263060e-02</internalNodes><leafValues>0.270366 -0.173665</leafValues></_>
<_><internalNodes>0 -1 113 -3.650234e-03</internalNodes><leafValues>0.281512 -0.163660</leafValues></_>
<_><internalNodes>0 -1 114 3.872859e-03</internalNodes><leafValues>-0.116221 0.377039</leafValues></_>
<_><internalNodes>0 -1 115 7.505265e-02</internalNodes><leafValues>-0.149570 0.295136</leafValues></_>
<_><internalNodes>0 -1 116 3.908314e-03</internalNodes><leafValues>-0.218467 0.202222</leafValues></_>
<_><internalNodes>0 -1 117 5.525759e-03</internalNodes><leafValues>0.099798 -0.465424</leafValues></_>
<_><internalNodes>0 -1 118 -1.280835e-02</internalNodes><leafValues>0.243535 -0.184124</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.370329</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 119 7.697089e-03</internalNodes><leafValues>-0.317778 0.320384</leafValues></_>
<_><internalNodes>0 -1 120 9.040547e-03</internalNodes><leafValues>0.169844 -0.569890</leafValues></_>
<_><internalNodes>0 -1 121 6.706764e-02</internalNodes><leafValues>-0.407884 0.231497</leafValues></_>
<_><internalNodes>0 -1 122 -4.901095e-03</internalNodes><leafValues>-0.441411 0.165005</leafValues></_>
<_><internalNodes>0 -1 123 1.319813e-03</internalNodes><leafValues>0.128731 -0.545999</leafValues></_>
<_><internalNodes>0 -1 124 -5.982670e-03</internalNodes><leafValues>0.176783 -0.383868</leafValues></_>
<_><internalNodes>0 -1 125 1.221748e-02</internalNodes><leafValues>-0.222612 0.292852</leafValues></_>
<_><internalNodes>0 -1 126 1.484653e-04</internalNodes><leafValues>-0.301247 0.198478</leafValues></_>
<_><internalNodes>0 -1 127 2.998982e-03</internalNodes><leafValues>0.089031 -0.666136</leafValues></_>
<_><internalNodes>0 -1 128 1.312977e-01</internalNodes><leafValues>0.073491 -0.690551</leafValues></_>
<_><internalNodes>0 -1 129 4.901475e-03</internalNodes><leafValues>0.110407 -0.491111</leafValues></_>
<_><internalNodes>0 -1 130 3.884000e-02</internalNodes><leafValues>-0.117634 0.483813</leafValues></_>
<_><internalNodes>0 -1 131 1.765566e-01</internalNodes><leafValues>-0.174599 0.327729</leafValues></_>
<_><internalNodes>0 -1 132 -3.355006e-03</internalNodes><leafValues>0.237922 -0.237440</leafValues></_>
<_><internalNodes>0 -1 133 -4.417116e-02</internalNodes><leafValues>0.390387 -0.145795</leafValues></_>
<_><internalNodes>0 -1 134 1.477531e-01</internalNodes><leafValues>-0.153372 0.351110</leafValues></_>
<_><internalNodes>0 -1 135 -2.774115e-02</internalNodes><leafValues>0.424949 -0.116189</leafValues></_>
<_><internalNodes>0 -1 136 3.258031e-02</internalNodes><leafValues>-0.197434 0.263930</leafValues></_>
<_><internalNodes>0 -1 137 -1.849126e-03</internalNodes><leafValues>0.203462 -0.256337</leafValues></_>
<_><internalNodes>0 -1 138 -3.570777e-03</internalNodes><leafValues>-0.483470 0.101376</leafValues></_>
<_><internalNodes>0 -1 139 -3.623540e-03</internalNodes><leafValues>0.181875 -0.265746</leafValues></_>
<_><internalNodes>0 -1 140 -3.434755e-02</internalNodes><leafValues>0.383740 -0.120788</leafValues></_>
<_><internalNodes>0 -1 141 -5.366601e-03</internalNodes><leafValues>0.280229 -0.172279</leafValues></_>
<_><internalNodes>0 -1 142 -2.304766e-03</internalNodes><leafValues>-0.617853 0.073075</leafValues></_>
<_><internalNodes>0 -1 143 -8.427254e-03</internalNodes><leafValues>0.306634 -0.134987</leafValues></_>
<_><internalNodes>0 -1 144 -1.861879e-01</internalNodes><leafValues>0.510014 -0.071692</leafValues></_>
<_><internalNodes>0 -1 145 8.556880e-02</internalNodes><leafValues>-0.049328 0.709372</leafValues></_>
<_><internalNodes>0 -1 146 -1.135169e-04</internalNodes><leafValues>0.167169 -0.294851</leafValues></_>
<_><internalNodes>0 -1 147 6.783552e-03</internalNodes><leafValues>0.060096 -0.630576</leafValues></_>
<_><internalNodes>0 -1 148 -7.526824e-04</internalNodes><leafValues>0.206386 -0.189334</leafValues></_>
<_><internalNodes>0 -1 149 2.891570e-03</internalNodes><leafValues>0.072789 -0.509538</leafValues></_>
<_><internalNodes>0 -1 150 -1.335167e-04</internalNodes><leafValues>0.151404 -0.289392</leafValues></_>
<_><internalNodes>0 -1 151 4.022590e-04</internalNodes><leafValues>-0.235079 0.181021</leafValues></_>
<_><internalNodes>0 -1 152 5.588404e-02</internalNodes><leafValues>-0.117301 0.327014</leafValues></_>
<_><internalNodes>0 -1 153 1.938319e-01</internalNodes><leafValues>-0.125997 0.321536</leafValues></_>
<_><internalNodes>0 -1 154 -5.476120e-03</internalNodes><leafValues>0.406091 -0.088524</leafValues></_>
<_><internalNodes>0 -1 155 7.179341e-02</internalNodes><leafValues>0.101294 -0.453781</leafValues></_>
<_><internalNodes>0 -1 156 -3.478654e-02</internalNodes><leafValues>0.284391 -0.155527</leafValues></_>
<_><internalNodes>0 -1 157 -3.988558e-03</internalNodes><leafValues>-0.611297 0.063925</leafValues></_>
<_><internalNodes>0 -1 158 1.281397e-01</internalNodes><leafValues>-0.116806 0.336031</leafValues></_>
<_><internalNodes>0 -1 159 -2.907667e-02</internalNodes><leafValues>0.247742 -0.154983</leafValues></_>
<_><internalNodes>0 -1 160 -3.468623e-03</internalNodes><leafValues>-0.590506 0.061041</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.272440</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 161 -5.143019e-03</internalNodes><leafValues>-0.565992 0.133350</leafValues></_>
<_><internalNodes>0 -1 162 -3.090340e-02</internalNodes><leafValues>0.226679 -0.351678</leafValues></_>
<_><internalNodes>0 -1 163 3.679600e-02</internalNodes><leafValues>-0.201569 0.312202</leafValues></_>
<_><internalNodes>0 -1 164 3.178345e-03</internalNodes><leafValues>0.105884 -0.619100</leafValues></_>
<_><internalNodes>0 -1 165 -4.249330e-04</internalNodes><leafValues>0.171776 -0.356128</leafValues></_>
<_><internalNodes>0 -1 166 1.156948e-01</internalNodes><leafValues>-0.205905 0.327388</leafValues></_>
<_><internalNodes>0 -1 167 3.016529e-03</internalNodes><leafValues>-0.229408 0.277623</leafValues></_>
<_><internalNodes>0 -1 168 -1.698718e-01</internalNodes><leafValues>0.857993 -0.067523</leafValues></_>
<_><internalNodes>0 -1 169 -5.094767e-02</internalNodes><leafValues>0.554619 -0.104676</leafValues></_>
<_><internalNodes>0 -1 170 6.309643e-02</internalNodes><leafValues>-0.170816 0.320311</leafValues></_>
<_><internalNodes>0 -1 171 8.003914e-02</internalNodes><leafValues>-0.149484 0.458489</leafValues></_>
<_><internalNodes>0 -1 172 5.845710e-04</internalNodes><leafValues>-0.219470 0.261871</leafValues></_>
<_><internalNodes>0 -1 173 7.077588e-02</internalNodes><leafValues>-0.176014 0.327385</leafValues></_>
<_><internalNodes>0 -1 174 -6.879355e-03</internalNodes><leafValues>0.365449 -0.166456</leafValues></_>
<_><internalNodes>0 -1 175 -1.721805e-01</internalNodes><leafValues>0.714115 -0.065543</leafValues></_>
<_><internalNodes>0 -1 176 -1.309708e-03</internalNodes><leafValues>0.189399 -0.271514</leafValues></_>
<_><internalNodes>0 -1 177 1.392328e-03</internalNodes><leafValues>0.094792 -0.514580</leafValues></_>
<_><internalNodes>0 -1 178 3.171008e-04</internalNodes><leafValues>0.121124 -0.362984</leafValues></_>
<_><internalNodes>0 -1 179 -8.943936e-02</internalNodes><leafValues>0.813037 -0.058768</leafValues></_>
<_><internalNodes>0 -1 180 -3.717055e-02</internalNodes><leafValues>0.428376 -0.099351</leafValues></_>
<_><internalNodes>0 -1 181 1.382399e-01</internalNodes><leafValues>-0.147995 0.347304</leafValues></_>
<_><internalNodes>0 -1 182 -1.160202e-03</internalNodes><leafValues>-0.525966 0.093203</leafValues></_>
<_><internalNodes>0 -1 183 7.461347e-04</internalNodes><leafValues>-0.264812 0.164633</leafValues></_>
<_><internalNodes>0 -1 184 5.478308e-03</internalNodes><leafValues>-0.204483 0.212638</leafValues></_>
<_><internalNodes>0 -1 185 5.180818e-03</internalNodes><leafValues>0.063369 -0.680512</leafValues></_>
<_><internalNodes>0 -1 186 8.300751e-03</internalNodes><leafValues>0.048465 -0.720387</leafValues></_>
<_><internalNodes>0 -1 187 -2.793307e-03</internalNodes><leafValues>-0.567199 0.061575</leafValues></_>
<_><internalNodes>0 -1 188 -4.033996e-02</internalNodes><leafValues>0.375816 -0.114989</leafValues></_>
<_><internalNodes>0 -1 189 4.290828e-04</internalNodes><leafValues>-0.241130 0.200902</leafValues></_>
<_><internalNodes>0 -1 190 -2.491423e-03</internalNodes><leafValues>-0.571482 0.069461</leafValues></_>
<_><internalNodes>0 -1 191 2.681990e-02</internalNodes><leafValues>-0.172424 0.239500</leafValues></_>
<_><internalNodes>0 -1 192 2.682332e-02</internalNodes><leafValues>0.055563 -0.657569</leafValues></_>
<_><internalNodes>0 -1 193 9.736178e-03</internalNodes><leafValues>-0.164051 0.234469</leafValues></_>
<_><internalNodes>0 -1 194 6.907222e-03</internalNodes><leafValues>-0.192205 0.194183</leafValues></_>
<_><internalNodes>0 -1 195 1.900784e-04</internalNodes><leafValues>-0.216869 0.161370</leafValues></_>
<_><internalNodes>0 -1 196 -4.453977e-04</internalNodes><leafValues>0.171750 -0.248830</leafValues></_>
<_><internalNodes>0 -1 197 3.651697e-01</internalNodes><leafValues>0.055181 -0.729066</leafValues></_>
<_><internalNodes>0 -1 198 -3.069709e-01</internalNodes><leafValues>0.737070 -0.060104</leafValues></_>
<_><internalNodes>0 -1 199 -4.866765e-03</internalNodes><leafValues>0.161114 -0.220314</leafValues></_>
<_><internalNodes>0 -1 200 7.606418e-03</internalNodes><leafValues>-0.092726 0.458394</leafValues></_>
<_><internalNodes>0 -1 201 8.610690e-03</internalNodes><leafValues>0.047390 -0.955532</leafValues></_>
<_><internalNodes>0 -1 202 -2.005248e-02</internalNodes><leafValues>0.321979 -0.138943</leafValues></_>
<_><internalNodes>0 -1 203 2.840437e-03</internalNodes><leafValues>-0.265001 0.144384</leafValues></_>
<_><internalNodes>0 -1 204 -3.846489e-03</internalNodes><leafValues>-0.418963 0.076825</leafValues></_>
<_><internalNodes>0 -1 205 -3.192663e-02</internalNodes><leafValues>0.251646 -0.148150</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.170959</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 206 1.605191e-02</internalNodes><leafValues>0.129812 -0.577961</leafValues></_>
<_><internalNodes>0 -1 207 -1.341057e-02</internalNodes><leafValues>0.228730 -0.294142</leafValues></_>
<_><internalNodes>0 -1 208 3.856129e-02</internalNodes><leafValues>-0.217364 0.311248</leafValues></_>
<_><internalNodes>0 -1 209 7.113779e-02</internalNodes><leafValues>-0.197183 0.316881</leafValues></_>
<_><internalNodes>0 -1 210 6.316105e-02</internalNodes><leafValues>-0.192236 0.318136</leafValues></_>
<_><internalNodes>0 -1 211 4.804045e-03</internalNodes><leafValues>-0.247101 0.246543</leafValues></_>
<_><internalNodes>0 -1 212 2.491344e-04</internalNodes><leafValues>-0.317134 0.195462</leafValues></_>
<_><internalNodes>0 -1 213 5.571352e-02</internalNodes><leafValues>-0.118230 0.509031</leafValues></_>
<_><internalNodes>0 -1 214 6.461533e-02</internalNodes><leafValues>-0.172540 0.347672</leafValues></_>
<_><internalNodes>0 -1 215 -1.958673e-01</internalNodes><leafValues>0.157355 -0.449468</leafValues></_>
<_><internalNodes>0 -1 216 2.257085e-03</internalNodes><leafValues>0.067828 -0.736433</leafValues></_>
<_><internalNodes>0 -1 217 2.459047e-02</internalNodes><leafValues>-0.199591 0.278631</leafValues></_>
<_><internalNodes>0 -1 218 -1.757015e-03</internalNodes><leafValues>-0.645189 0.087428</leafValues></_>
<_><internalNodes>0 -1 219 9.899124e-03</internalNodes><leafValues>-0.217644 0.238704</leafValues></_>
<_><internalNodes>0 -1 220 1.785305e-02</internalNodes><leafValues>-0.177713 0.283387</leafValues></_>
<_><internalNodes>0 -1 221 -1.473366e-01</internalNodes><leafValues>-0.607715 0.086482</leafValues></_>
<_><internalNodes>0 -1 222 6.804669e-02</internalNodes><leafValues>-0.193090 0.296976</leafValues></_>
<_><internalNodes>0 -1 223 2.130447e-03</internalNodes><leafValues>0.094923 -0.543898</leafValues></_>
<_><internalNodes>0 -1 224 -4.235589e-02</internalNodes><leafValues>0.485487 -0.094869</leafValues></_>
<_><internalNodes>0 -1 225 -2.823985e-01</internalNodes><leafValues>0.801800 -0.056029</leafValues></_>
<_><internalNodes>0 -1 226 2.798332e-02</internalNodes><leafValues>-0.206647 0.235305</leafValues></_>
<_><internalNodes>0 -1 227 1.467481e-02</internalNodes><leafValues>-0.196190 0.230505</leafValues></_>
<_><internalNodes>0 -1 228 -8.714375e-04</internalNodes><leafValues>0.214741 -0.198340</leafValues></_>
<_><internalNodes>0 -1 229 2.147417e-03</internalNodes><leafValues>0.084575 -0.556923</leafValues></_>
<_><internalNodes>0 -1 230 2.047606e-01</internalNodes><leafValues>-0.139625 0.310047</leafValues></_>
<_><internalNodes>0 -1 231 -1.463106e-03</internalNodes><leafValues>-0.466442 0.091025</leafValues></_>
<_><internalNodes>0 -1 232 5.144477e-03</internalNodes><leafValues>-0.168212 0.257142</leafValues></_>
<_><internalNodes>0 -1 233 -3.603591e-02</internalNodes><leafValues>0.329345 -0.123431</leafValues></_>
<_><internalNodes>0 -1 234 -2.470408e-03</internalNodes><leafValues>0.128248 -0.346083</leafValues></_>
<_><internalNodes>0 -1 235 1.105576e-02</internalNodes><leafValues>-0.297735 0.139388</leafValues></_>
<_><internalNodes>0 -1 236 -3.967463e-03</internalNodes><leafValues>-0.450623 0.087572</leafValues></_>
<_><internalNodes>0 -1 237 -3.229726e-03</internalNodes><leafValues>0.192819 -0.209676</leafValues></_>
<_><internalNodes>0 -1 238 9.112909e-02</internalNodes><leafValues>-0.103943 0.382202</leafValues></_>
<_><internalNodes>0 -1 239 -1.785403e-04</internalNodes><leafValues>-0.264453 0.185825</leafValues></_>
<_><internalNodes>0 -1 240 2.505491e-03</internalNodes><leafValues>0.046919 -0.763063</leafValues></_>
<_><internalNodes>0 -1 241 -4.058138e-02</internalNodes><leafValues>0.155374 -0.230216</leafValues></_>
<_><internalNodes>0 -1 242 2.702130e-02</internalNodes><leafValues>-0.093060 0.433815</leafValues></_>
<_><internalNodes>0 -1 243 3.253216e-02</internalNodes><leafValues>-0.190995 0.232895</leafValues></_>
<_><internalNodes>0 -1 244 2.335181e-02</internalNodes><leafValues>-0.172164 0.218431</leafValues></_>
<_><internalNodes>0 -1 245 -4.183455e-02</internalNodes><leafValues>-0.756762 0.051602</leafValues></_>
<_><internalNodes>0 -1 246 1.585481e-02</internalNodes><leafValues>-0.153935 0.253664</leafValues></_>
<_><internalNodes>0 -1 247 -5.098829e-02</internalNodes><leafValues>0.357378 -0.127874</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.290084</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 248 -4.531950e-04</internalNodes><leafValues>0.199615 -0.390591</leafValues></_>
<_><internalNodes>0 -1 249 -1.020921e-02</internalNodes><leafValues>0.244391 -0.270940</leafValues></_>
<_><internalNodes>0 -1 250 1.362800e-02</internalNodes><leafValues>-0.232657 0.287684</leafValues></_>
<_><internalNodes>0 -1 251 1.075873e-02</internalNodes><leafValues>-0.196568 0.345136</leafValues></_>
<_><internalNodes>0 -1 252 -9.894931e-02</internalNodes><leafValues>-0.678339 0.091115</leafValues></_>
<_><internalNodes>0 -1 253 -2.475268e-02</internalNodes><leafValues>0.384029 -0.147457</leafValues></_>
<_><internalNodes>0 -1 254 4.407727e-03</internalNodes><leafValues>0.088308 -0.583505</leafValues></_>
<_><internalNodes>0 -1 255 6.490154e-02</internalNodes><leafValues>-0.180265 0.261117</leafValues></_>
<_><internalNodes>0 -1 256 8.063372e-02</internalNodes><leafValues>-0.191410 0.294798</leafValues></_>
<_><internalNodes>0 -1 257 3.989663e-02</internalNodes><leafValues>-0.113494 0.473607</leafValues></_>
<_><internalNodes>0 -1 258 9.910313e-03</internalNodes><leafValues>-0.248311 0.260565</leafValues></_>
<_><internalNodes>0 -1 259 5.023034e-03</internalNodes><leafValues>0.108576 -0.456719</leafValues></_>
<_><internalNodes>0 -1 260 -6.575947e-03</internalNodes><leafValues>-0.461583 0.125353</leafValues></_>
<_><internalNodes>0 -1 261 1.049838e-02</internalNodes><leafValues>-0.230235 0.195614</leafValues></_>
<_><internalNodes>0 -1 262 -1.897562e-03</internalNodes><leafValues>-0.640070 0.065566</leafValues></_>
<_><internalNodes>0 -1 263 -2.228954e-01</internalNodes><leafValues>0.711189 -0.068129</leafValues></_>
<_><internalNodes>0 -1 264 3.824860e-04</internalNodes><leafValues>-0.230909 0.180322</leafValues></_>
<_><internalNodes>0 -1 265 2.600315e-02</internalNodes><leafValues>0.053225 -0.705220</leafValues></_>
<_><internalNodes>0 -1 266 6.079953e-02</internalNodes><leafValues>-0.083441 0.494467</leafValues></_>
<_><internalNodes>0 -1 267 -1.783825e-04</internalNodes><leafValues>-0.306061 0.124107</leafValues></_>
<_><internalNodes>0 -1 268 2.525021e-02</internalNodes><leafValues>-0.077818 0.535996</leafValues></_>
<_><internalNodes>0 -1 269 5.045069e-03</internalNodes><leafValues>0.065136 -0.635625</leafValues></_>
<_><internalNodes>0 -1 270 4.214686e-03</internalNodes><leafValues>-0.219573 0.173017</leafValues></_>
<_><internalNodes>0 -1 271 -3.447041e-02</internalNodes><leafValues>0.373923 -0.109612</leafValues></_>
<_><internalNodes>0 -1 272 2.838112e-02</internalNodes><leafValues>0.056119 -0.722217</leafValues></_>
<_><internalNodes>0 -1 273 2.326886e-02</internalNodes><leafValues>-0.159314 0.235034</leafValues></_>
<_><internalNodes>0 -1 274 2.925782e-03</internalNodes><leafValues>0.072435 -0.505421</leafValues></_>
<_><internalNodes>0 -1 275 8.242799e-03</internalNodes><leafValues>-0.185944 0.204125</leafValues></_>
<_><internalNodes>0 -1 276 -3.453098e-03</internalNodes><leafValues>-0.687491 0.051373</leafValues></_>
<_><internalNodes>0 -1 277 -2.154715e-02</internalNodes><leafValues>0.257573 -0.131476</leafValues></_>
<_><internalNodes>0 -1 278 1.400832e-01</internalNodes><leafValues>0.065841 -0.557210</leafValues></_>
<_><internalNodes>0 -1 279 8.679284e-04</internalNodes><leafValues>-0.195667 0.187136</leafValues></_>
<_><internalNodes>0 -1 280 1.299264e-03</internalNodes><leafValues>0.103383 -0.329225</leafValues></_>
<_><internalNodes>0 -1 281 -3.776874e-02</internalNodes><leafValues>-0.642940 0.050163</leafValues></_>
<_><internalNodes>0 -1 282 -2.876547e-02</internalNodes><leafValues>0.482938 -0.073453</leafValues></_>
<_><internalNodes>0 -1 283 1.156579e-03</internalNodes><leafValues>-0.212713 0.198351</leafValues></_>
<_><internalNodes>0 -1 284 -2.796986e-01</internalNodes><leafValues>-0.705831 0.046707</leafValues></_>
<_><internalNodes>0 -1 285 -4.283400e-04</internalNodes><leafValues>0.149327 -0.247691</leafValues></_>
<_><internalNodes>0 -1 286 1.750812e-01</internalNodes><leafValues>-0.098122 0.389153</leafValues></_>
<_><internalNodes>0 -1 287 -2.212897e-01</internalNodes><leafValues>0.711028 -0.047917</leafValues></_>
<_><internalNodes>0 -1 288 8.463456e-03</internalNodes><leafValues>-0.148992 0.244224</leafValues></_>
<_><internalNodes>0 -1 289 -3.262001e-01</internalNodes><leafValues>-0.847284 0.047919</leafValues></_>
<_><internalNodes>0 -1 290 -1.913202e-03</internalNodes><leafValues>0.141042 -0.219519</leafValues></_>
<_><internalNodes>0 -1 291 -2.296635e-02</internalNodes><leafValues>-0.679918 0.044278</leafValues></_>
<_><internalNodes>0 -1 292 7.448742e-03</internalNodes><leafValues>-0.171831 0.183084</leafValues></_>
<_><internalNodes>0 -1 293 8.106743e-03</internalNodes><leafValues>-0.097877 0.320047</leafValues></_>
<_><internalNodes>0 -1 294 2.646333e-02</internalNodes><leafValues>-0.162917 0.202982</leafValues></_>
<_><internalNodes>0 -1 295 -2.347021e-01</internalNodes><leafValues>0.802643 -0.040084</leafValues></_>
<_><internalNodes>0 -1 296 7.031517e-02</internalNodes><leafValues>-0.134651 0.231003</leafValues></_>
<_><internalNodes>0 -1 297 -1.091614e-03</internalNodes><leafValues>0.156516 -0.242199</leafValues></_>
<_><internalNodes>0 -1 298 -1.142977e-02</internalNodes><leafValues>0.319544 -0.098532</leafValues></_>
<_><internalNodes>0 -1 299 -1.346080e-02</internalNodes><leafValues>0.381366 -0.101005</leafValues></_>
<_><internalNodes>0 -1 300 -1.506246e-03</internalNodes><leafValues>-0.582683 0.056766</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.140473</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 301 1.011220e-02</internalNodes><leafValues>-0.238300 0.279421</leafValues></_>
<_><internalNodes>0 -1 302 2.483199e-03</internalNodes><leafValues>-0.238141 0.254992</leafValues></_>
<_><internalNodes>0 -1 303 1.179253e-03</internalNodes><leafValues>-0.184681 0.273630</leafValues></_>
<_><internalNodes>0 -1 304 -1.337705e-02</internalNodes><leafValues>0.324475 -0.157485</leafValues></_>
<_><internalNodes>0 -1 305 1.417416e-02</internalNodes><leafValues>-0.173829 0.258368</leafValues></_>
<_><internalNodes>0 -1 306 -5.508918e-02</internalNodes><leafValues>0.058466 -0.772665</leafValues></_>
<_><internalNodes>0 -1 307 -7.522937e-03</internalNodes><leafValues>-0.386572 0.122197</leafValues></_>
<_><internalNodes>0 -1 308 5.566708e-03</internalNodes><leafValues>-0.214668 0.200458</leafValues></_>
<_><internalNodes>0 -1 309 2.179984e-01</internalNodes><leafValues>0.085640 -0.536128</leafValues></_>
<_><internalNodes>0 -1 310 5.186646e-02</internalNodes><leafValues>-0.188777 0.250395</leafValues></_>
<_><internalNodes>0 -1 311 1.444880e-02</internalNodes><leafValues>-0.200700 0.253194</leafValues></_>
<_><internalNodes>0 -1 312 -1.175571e-01</internalNodes><leafValues>0.145760 -0.407543</leafValues></_>
<_><internalNodes>0 -1 313 5.302586e-02</internalNodes><leafValues>-0.096155 0.480044</leafValues></_>
<_><internalNodes>0 -1 314 5.723463e-02</internalNodes><leafValues>-0.109247 0.396522</leafValues></_>
<_><internalNodes>0 -1 315 8.858233e-02</internalNodes><leafValues>-0.192072 0.268530</leafValues></_>
<_><internalNodes>0 -1 316 -1.959605e-03</internalNodes><leafValues>-0.454140 0.102218</leafValues></_>
<_><internalNodes>0 -1 317 2.837669e-03</internalNodes><leafValues>0.105726 -0.420427</leafValues></_>
<_><internalNodes>0 -1 318 -4.507324e-02</internalNodes><leafValues>0.344255 -0.134080</leafValues></_>
<_><internalNodes>0 -1 319 2.955482e-03</internalNodes><leafValues>-0.228003 0.197304</leafValues></_>
<_><internalNodes>0 -1 320 5.006441e-02</internalNodes><leafValues>-0.175211 0.230074</leafValues></_>
<_><internalNodes>0 -1 321 -2.828420e-03</internalNodes><leafValues>-0.473551 0.079377</leafValues></_>
<_><internalNodes>0 -1 322 4.329206e-03</internalNodes><leafValues>0.063272 -0.530161</leafValues></_>
<_><internalNodes>0 -1 323 -6.816377e-04</internalNodes><leafValues>-0.224416 0.152953</leafValues></_>
<_><internalNodes>0 -1 324 -8.870158e-02</internalNodes><leafValues>0.565712 -0.068442</leafValues></_>
<_><internalNodes>0 -1 325 4.355245e-03</internalNodes><leafValues>-0.201331 0.173028</leafValues></_>
<_><internalNodes>0 -1 326 -1.946254e-01</internalNodes><leafValues>0.767161 -0.046074</leafValues></_>
<_><internalNodes>0 -1 327 1.375071e-04</internalNodes><leafValues>-0.235528 0.154681</leafValues></_>
<_><internalNodes>0 -1 328 4.836836e-03</internalNodes><leafValues>0.055688 -0.670624</leafValues></_>
<_><internalNodes>0 -1 329 8.013359e-04</internalNodes><leafValues>-0.227978 0.149838</leafValues></_>
<_><internalNodes>0 -1 330 1.560841e-03</internalNodes><leafValues>-0.194177 0.173645</leafValues></_>
<_><internalNodes>0 -1 331 -4.765013e-02</internalNodes><leafValues>-0.987717 0.033837</leafValues></_>
<_><internalNodes>0 -1 332 1.975173e-02</internalNodes><leafValues>-0.135483 0.244231</leafValues></_>
<_><internalNodes>0 -1 333 7.083188e-02</internalNodes><leafValues>-0.098748 0.330121</leafValues></_>
<_><internalNodes>0 -1 334 7.615934e-02</internalNodes><leafValues>-0.169721 0.237636</leafValues></_>
<_><internalNodes>0 -1 335 -1.346865e-02</internalNodes><leafValues>0.303532 -0.122995</leafValues></_>
<_><internalNodes>0 -1 336 8.178855e-02</internalNodes><leafValues>0.039034 -0.963094</leafValues></_>
<_><internalNodes>0 -1 337 -3.848700e-01</internalNodes><leafValues>0.478928 -0.079323</leafValues></_>
<_><internalNodes>0 -1 338 -1.393209e-03</internalNodes><leafValues>0.253045 -0.135712</leafValues></_>
<_><internalNodes>0 -1 339 6.904095e-03</internalNodes><leafValues>-0.172905 0.194934</leafValues></_>
<_><internalNodes>0 -1 340 2.843181e-02</internalNodes><leafValues>-0.094738 0.382377</leafValues></_>
<_><internalNodes>0 -1 341 5.803765e-03</internalNodes><leafValues>-0.199386 0.193381</leafValues></_>
<_><internalNodes>0 -1 342 -4.049157e-01</internalNodes><leafValues>0.832328 -0.039404</leafValues></_>
<_><internalNodes>0 -1 343 -1.461993e-01</internalNodes><leafValues>0.683479 -0.035212</leafValues></_>
<_><internalNodes>0 -1 344 -3.131827e-04</internalNodes><leafValues>0.146265 -0.219346</leafValues></_>
<_><internalNodes>0 -1 345 1.216851e-02</internalNodes><leafValues>-0.094757 0.322355</leafValues></_>
<_><internalNodes>0 -1 346 -6.251306e-02</internalNodes><leafValues>0.477679 -0.064834</leafValues></_>
<_><internalNodes>0 -1 347 9.130581e-03</internalNodes><leafValues>0.059803 -0.555548</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.081054</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 348 7.203281e-02</internalNodes><leafValues>-0.180876 0.300019</leafValues></_>
<_><internalNodes>0 -1 349 5.606776e-02</internalNodes><leafValues>-0.177835 0.297136</leafValues></_>
<_><internalNodes>0 -1 350 9.881533e-03</internalNodes><leafValues>-0.218211 0.241599</leafValues></_>
<_><internalNodes>0 -1 351 -3.343773e-02</internalNodes><leafValues>0.173854 -0.339810</leafValues></_>
<_><internalNodes>0 -1 352 7.390167e-03</internalNodes><leafValues>-0.368431 0.142118</leafValues></_>
<_><internalNodes>0 -1 353 7.172892e-02</internalNodes><leafValues>-0.184056 0.282872</leafValues></_>
<_><internalNodes>0 -1 354 5.614849e-03</internalNodes><leafValues>-0.175610 0.278934</leafValues></_>
<_><internalNodes>0 -1 355 -1.076205e-01</internalNodes><leafValues>0.700309 -0.067919</leafValues></_>
<_><internalNodes>0 -1 356 3.132941e-02</internalNodes><leafValues>-0.073750 0.603819</leafValues></_>
<_><internalNodes>0 -1 357 3.160301e-03</internalNodes><leafValues>-0.194334 0.235032</leafValues></_>
<_><internalNodes>0 -1 358 4.814199e-02</internalNodes><leafValues>-0.181873 0.273797</leafValues></_>
<_><internalNodes>0 -1 359 1.754964e-02</internalNodes><leafValues>-0.201292 0.222842</leafValues></_>
<_><internalNodes>0 -1 360 4.579124e-02</internalNodes><leafValues>-0.209563 0.239506</leafValues></_>
<_><internalNodes>0 -1 361 1.623610e-03</internalNodes><leafValues>-0.241122 0.175621</leafValues></_>
<_><internalNodes>0 -1 362 -2.115370e-03</internalNodes><leafValues>0.203801 -0.205758</leafValues></_>
<_><internalNodes>0 -1 363 1.626860e-03</internalNodes><leafValues>0.067808 -0.657048</leafValues></_>
<_><internalNodes>0 -1 364 -1.269765e-03</internalNodes><leafValues>0.164454 -0.275690</leafValues></_>
<_><internalNodes>0 -1 365 -1.640633e-03</internalNodes><leafValues>-0.507636 0.081923</leafValues></_>
<_><internalNodes>0 -1 366 -1.012096e-01</internalNodes><leafValues>0.631331 -0.070945</leafValues></_>
<_><internalNodes>0 -1 367 -4.793105e-04</internalNodes><leafValues>0.112964 -0.354561</leafValues></_>
<_><internalNodes>0 -1 368 5.034973e-02</internalNodes><leafValues>-0.122846 0.358909</leafValues></_>
<_><internalNodes>0 -1 369 -1.255593e-02</internalNodes><leafValues>0.399915 -0.098115</leafValues></_>
<_><internalNodes>0 -1 370 7.453034e-03</internalNodes><leafValues>-0.447333 0.093109</leafValues></_>
<_><internalNodes>0 -1 371 -1.575556e-02</internalNodes><leafValues>0.430454 -0.091474</leafValues></_>
<_><internalNodes>0 -1 372 1.151160e-03</internalNodes><leafValues>0.118500 -0.325196</leafValues></_>
<_><internalNodes>0 -1 373 -2.014514e-01</internalNodes><leafValues>0.792558 -0.048528</leafValues></_>
<_><internalNodes>0 -1 374 4.665224e-03</internalNodes><leafValues>-0.179448 0.207665</leafValues></_>
<_><internalNodes>0 -1 375 -2.470748e-02</internalNodes><leafValues>0.831362 -0.041536</leafValues></_>
<_><internalNodes>0 -1 376 -1.358694e-02</internalNodes><leafValues>0.317048 -0.103233</leafValues></_>
<_><internalNodes>0 -1 377 -4.096514e-02</internalNodes><leafValues>-0.889920 0.038266</leafValues></_>
<_><internalNodes>0 -1 378 -1.408545e-03</internalNodes><leafValues>-0.444282 0.063817</leafValues></_>
<_><internalNodes>0 -1 379 -9.565382e-03</internalNodes><leafValues>0.052223 -0.601984</leafValues></_>
<_><internalNodes>0 -1 380 -1.806958e-01</internalNodes><leafValues>0.815776 -0.046282</leafValues></_>
<_><internalNodes>0 -1 381 -2.434393e-02</internalNodes><leafValues>0.690492 -0.038259</leafValues></_>
<_><internalNodes>0 -1 382 -1.318051e-03</internalNodes><leafValues>0.228211 -0.125697</leafValues></_>
<_><internalNodes>0 -1 383 -6.814373e-03</internalNodes><leafValues>0.207228 -0.154533</leafValues></_>
<_><internalNodes>0 -1 384 3.235626e-02</internalNodes><leafValues>0.041410 -0.853993</leafValues></_>
<_><internalNodes>0 -1 385 -5.352146e-02</internalNodes><leafValues>-0.905264 0.023112</leafValues></_>
<_><internalNodes>0 -1 386 -6.149703e-02</internalNodes><leafValues>0.360854 -0.099162</leafValues></_>
<_><internalNodes>0 -1 387 4.359122e-02</internalNodes><leafValues>-0.109872 0.289556</leafValues></_>
<_><internalNodes>0 -1 388 -3.376812e-02</internalNodes><leafValues>-0.732726 0.045101</leafValues></_>
<_><internalNodes>0 -1 389 -4.220180e-02</internalNodes><leafValues>-0.571821 0.047059</leafValues></_>
<_><internalNodes>0 -1 390 -1.468615e-01</internalNodes><leafValues>-0.575222 0.049389</leafValues></_>
<_><internalNodes>0 -1 391 1.099738e-02</internalNodes><leafValues>-0.121114 0.296445</leafValues></_>
<_><internalNodes>0 -1 392 3.056444e-01</internalNodes><leafValues>0.057192 -0.552520</leafValues></_>
<_><internalNodes>0 -1 393 9.150734e-03</internalNodes><leafValues>-0.200130 0.168577</leafValues></_>
<_><internalNodes>0 -1 394 -2.904834e-02</internalNodes><leafValues>0.391062 -0.082167</leafValues></_>
<_><internalNodes>0 -1 395 2.218158e-03</internalNodes><leafValues>0.073069 -0.454763</leafValues></_>
<_><internalNodes>0 -1 396 2.348365e-03</internalNodes><leafValues>-0.211848 0.155925</leafValues></_>
<_><internalNodes>0 -1 397 -6.845606e-02</internalNodes><leafValues>0.363885 -0.088784</leafValues></_>
<_><internalNodes>0 -1 398 -1.104131e-03</internalNodes><leafValues>-0.236894 0.147845</leafValues></_>
<_><internalNodes>0 -1 399 -9.232404e-02</internalNodes><leafValues>-0.588366 0.053839</leafValues></_>
<_><internalNodes>0 -1 400 -1.841420e-03</internalNodes><leafValues>-0.431562 0.072728</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.066915</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 401 1.735318e-02</internalNodes><leafValues>-0.177886 0.311799</leafValues></_>
<_><internalNodes>0 -1 402 -6.416743e-03</internalNodes><leafValues>-0.530838 0.109726</leafValues></_>
<_><internalNodes>0 -1 403 -3.595698e-04</internalNodes><leafValues>-0.422973 0.137466</leafValues></_>
<_><internalNodes>0 -1 404 1.334968e-03</internalNodes><leafValues>-0.185795 0.320650</leafValues></_>
<_><internalNodes>0 -1 405 1.456375e-02</internalNodes><leafValues>-0.216464 0.227243</leafValues></_>
<_><internalNodes>0 -1 406 -8.097997e-04</internalNodes><leafValues>0.153156 -0.321976</leafValues></_>
<_><internalNodes>0 -1 407 -2.474344e-03</internalNodes><leafValues>-0.555160 0.086881</leafValues></_>
<_><internalNodes>0 -1 408 2.321230e-02</internalNodes><leafValues>-0.139306 0.380274</leafValues></_>
<_><internalNodes>0 -1 409 1.359761e+00</internalNodes><leafValues>0.060565 -0.825662</leafValues></_>
<_><internalNodes>0 -1 410 3.458163e-03</internalNodes><leafValues>0.088505 -0.469412</leafValues></_>
<_><internalNodes>0 -1 411 1.012754e-02</internalNodes><leafValues>-0.150821 0.308462</leafValues></_>
<_><internalNodes>0 -1 412 5.281334e-03</internalNodes><leafValues>-0.174397 0.294731</leafValues></_>
<_><internalNodes>0 -1 413 6.216590e-03</internalNodes><leafValues>0.058970 -0.835734</leafValues></_>
<_><internalNodes>0 -1 414 7.263144e-03</internalNodes><leafValues>-0.125241 0.380859</leafValues></_>
<_><internalNodes>0 -1 415 2.739170e-02</internalNodes><leafValues>-0.122457 0.368626</leafValues></_>
<_><internalNodes>0 -1 416 -8.296440e-03</internalNodes><leafValues>0.356133 -0.129755</leafValues></_>
<_><internalNodes>0 -1 417 -1.828037e-03</internalNodes><leafValues>0.227140 -0.246289</leafValues></_>
<_><internalNodes>0 -1 418 4.943043e-02</internalNodes><leafValues>-0.204793 0.273650</leafValues></_>
<_><internalNodes>0 -1 419 1.271715e-02</internalNodes><leafValues>-0.235892 0.218502</leafValues></_>
<_><internalNodes>0 -1 420 -5.102419e-02</internalNodes><leafValues>0.670119 -0.068305</leafValues></_>
<_><internalNodes>0 -1 421 3.691713e-03</internalNodes><leafValues>0.097245 -0.454037</leafValues></_>
<_><internalNodes>0 -1 422 6.488096e-03</internalNodes><leafValues>-0.226390 0.185370</leafValues></_>
<_><internalNodes>0 -1 423 -4.478010e-02</internalNodes><leafValues>0.579527 -0.070413</leafValues></_>
<_><internalNodes>0 -1 424 -4.287448e-02</internalNodes><leafValues>0.417324 -0.096967</leafValues></_>
<_><internalNodes>0 -1 425 -1.448283e-01</internalNodes><leafValues>-0.762019 0.077125</leafValues></_>
<_><internalNodes>0 -1 426 0.000000e+00</internalNodes><leafValues>0.144292 -0.286197</leafValues></_>
<_><internalNodes>0 -1 427 2.053103e-03</internalNodes><leafValues>-0.201269 0.221408</leafValues></_>
<_><internalNodes>0 -1 428 5.567592e-02</internalNodes><leafValues>-0.164733 0.237526</leafValues></_>
<_><internalNodes>0 -1 429 -1.205516e-01</internalNodes><leafValues>0.198015 -0.241243</leafValues></_>
<_><internalNodes>0 -1 430 -1.158342e-02</internalNodes><leafValues>0.172355 -0.230927</leafValues></_>
<_><internalNodes>0 -1 431 3.057972e-02</internalNodes><leafValues>-0.067288 0.573636</leafValues></_>
<_><internalNodes>0 -1 432 -3.849521e-05</internalNodes><leafValues>0.147920 -0.256339</leafValues></_>
<_><internalNodes>0 -1 433 1.395515e-02</internalNodes><leafValues>-0.199016 0.208263</leafValues></_>
<_><internalNodes>0 -1 434 -9.356361e-04</internalNodes><leafValues>0.145066 -0.300872</leafValues></_>
<_><internalNodes>0 -1 435 1.200022e-03</internalNodes><leafValues>0.076336 -0.512203</leafValues></_>
<_><internalNodes>0 -1 436 8.490064e-02</internalNodes><leafValues>-0.092141 0.509662</leafValues></_>
<_><internalNodes>0 -1 437 1.100146e-01</internalNodes><leafValues>-0.158518 0.274528</leafValues></_>
<_><internalNodes>0 -1 438 -3.446329e-02</internalNodes><leafValues>0.401370 -0.115220</leafValues></_>
<_><internalNodes>0 -1 439 2.773083e-03</internalNodes><leafValues>0.084632 -0.505891</leafValues></_>
<_><internalNodes>0 -1 440 -8.300259e-02</internalNodes><leafValues>0.784615 -0.056470</leafValues></_>
<_><internalNodes>0 -1 441 1.053879e-01</internalNodes><leafValues>-0.175903 0.225470</leafValues></_>
<_><internalNodes>0 -1 442 -1.366133e-01</internalNodes><leafValues>0.681495 -0.055386</leafValues></_>
<_><internalNodes>0 -1 443 2.944077e-02</internalNodes><leafValues>-0.157714 0.224628</leafValues></_>
<_><internalNodes>0 -1 444 -7.236309e-02</internalNodes><leafValues>0.451715 -0.081522</leafValues></_>
<_><internalNodes>0 -1 445 -2.913948e-02</internalNodes><leafValues>0.359084 -0.087734</leafValues></_>
<_><internalNodes>0 -1 446 3.625145e-05</internalNodes><leafValues>-0.276828 0.126944</leafValues></_>
<_><internalNodes>0 -1 447 -8.013046e-03</internalNodes><leafValues>0.296306 -0.127103</leafValues></_>
<_><internalNodes>0 -1 448 -8.631535e-04</internalNodes><leafValues>-0.242211 0.160303</leafValues></_>
<_><internalNodes>0 -1 449 -8.591922e-02</internalNodes><leafValues>-0.496967 0.076850</leafValues></_>
<_><internalNodes>0 -1 450 3.059469e-01</internalNodes><leafValues>0.090979 -0.451909</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>3 4 8 12 -1</_><_>3 10 8 6 2</_></rects></_>
<_><rects><_>4 0 8 6 -1</_><_>4 3 8 3 2</_></rects></_>
<_><rects><_>8 1 8 4 -1</_><_>12 1 4 4 2</_></rects></_>
<_><rects><_>7 1 3 3 -1</_><_>7 2 3 1 3</_></rects></_>
<_><rects><_>5 3 7 10 -1</_><_>5 8 7 5 2</_></rects></_>
<_><rects><_>0 1 8 7 -1</_><_>4 1 4 7 2</_></rects></_>
<_><rects><_>7 14 2 2 -1</_><_>7 15 2 1 2</_></rects></_>
<_><rects><_>3 4 9 7 -1</_><_>6 4 3 7 3</_></rects></_>
<_><rects><_>7 3 6 5 -1</_><_>9 3 2 5 3</_></rects></_>
<_><rects><_>5 0 7 4 -1</_><_>5 2 7 2 2</_></rects></_>
<_><rects><_>3 4 12 12 -1</_><_>3 10 12 6 2</_></rects></_>
<_><rects><_>0 2 6 6 -1</_><_>3 2 3 6 2</_></rects></_>
<_><rects><_>13 6 2 2 -1</_><_>14 6 1 2 2</_></rects></_>
<_><rects><_>11 14 4 1 -1</_><_>13 14 2 1 2</_></rects></_>
<_><rects><_>3 4 6 6 -1</_><_>5 4 2 6 3</_></rects></_>
<_><rects><_>0 0 6 3 -1</_><_>2 1 2 1 9</_></rects></_>
<_><rects><_>7 4 6 9 -1</_><_>9 7 2 3 9</_></rects></_>
<_><rects><_>8 5 6 6 -1</_><_>10 5 2 6 3</_></rects></_>
<_><rects><_>5 2 6 6 -1</_><_>5 4 6 2 3</_></rects></_>
<_><rects><_>3 1 9 6 -1</_><_>6 3 3 2 9</_></rects></_>
<_><rects><_>1 3 10 6 -1</_><_>1 5 10 2 3</_></rects></_>
<_><rects><_>0 0 3 3 -1</_><_>1 1 1 1 9</_></rects></_>
<_><rects><_>3 13 9 3 -1</_><_>6 14 3 1 9</_></rects></_>
<_><rects><_>10 3 3 3 -1</_><_>11 4 1 1 9</_></rects></_>
<_><rects><_>9 0 6 1 -1</_><_>11 0 2 1 3</_></rects></_>
<_><rects><_>1 6 4 5 -1</_><_>3 6 2 5 2</_></rects></_>
<_><rects><_>10 0 6 2 -1</_><_>13 0 3 2 2</_></rects></_>
<_><rects><_>9 11 2 4 -1</_><_>9 13 2 2 2</_></rects></_>
<_><rects><_>11 3 2 11 -1</_><_>12 3 1 11 2</_></rects></_>
<_><rects><_>1 0 12 4 -1</_><_>1 2 12 2 2</_></rects></_>
<_><rects><_>10 0 6 8 -1</_><_>13 0 3 8 2</_></rects></_>
<_><rects><_>2 2 6 6 -1</_><_>4 4 2 2 9</_></rects></_>
<_><rects><_>2 1 12 3 -1</_><_>6 2 4 1 9</_></rects></_>
<_><rects><_>5 3 6 6 -1</_><_>5 3 3 3 2</_><_>8 6 3 3 2</_></rects></_>
<_><rects><_>3 2 9 6 -1</_><_>6 4 3 2 9</_></rects></_>
<_><rects><_>1 14 8 2 -1</_><_>1 15 8 1 2</_></rects></_>
<_><rects><_>8 2 7 14 -1</_><_>8 9 7 7 2</_></rects></_>
<_><rects><_>1 6 6 7 -1</_><_>3 6 2 7 3</_></rects></_>
<_><rects><_>9 5 4 4 -1</_><_>9 5 2 2 2</_><_>11 7 2 2 2</_></rects></_>
<_><rects><_>3 7 6 6 -1</_><_>5 9 2 2 9</_></rects></_>
<_><rects><_>1 13 4 1 -1</_><_>3 13 2 1 2</_></rects></_>
<_><rects><_>8 5 6 10 -1</_><_>10 5 2 10 3</_></rects></_>
<_><rects><_>5 3 9 6 -1</_><_>8 5 3 2 9</_></rects></_>
<_><rects><_>8 6 6 6 -1</_><_>10 8 2 2 9</_></rects></_>
<_><rects><_>4 3 6 2 -1</_><_>4 4 6 1 2</_></rects></_>
<_><rects><_>1 15 3 1 -1</_><_>2 15 1 1 3</_></rects></_>
<_><rects><_>1 15 3 1 -1</_><_>2 15 1 1 3</_></rects></_>
<_><rects><_>11 0 3 1 -1</_><_>12 0 1 1 3</_></rects></_>
<_><rects><_>5 12 6 2 -1</_><_>5 13 6 1 2</_></rects></_>
<_><rects><_>5 2 5 2 -1</_><_>5 3 5 1 2</_></rects></_>
<_><rects><_>5 1 8 6 -1</_><_>5 3 8 2 3</_></rects></_>
<_><rects><_>1 15 6 1 -1</_><_>4 15 3 1 2</_></rects></_>
<_><rects><_>0 4 6 4 -1</_><_>3 4 3 4 2</_></rects></_>
<_><rects><_>12 2 2 4 -1</_><_>12 4 2 2 2</_></rects></_>
<_><rects><_>15 0 1 6 -1</_><_>15 3 1 3 2</_></rects></_>
<_><rects><_>1 2 10 14 -1</_><_>1 9 10 7 2</_></rects></_>
<_><rects><_>4 0 9 6 -1</_><_>7 2 3 2 9</_></rects></_>
<_><rects><_>2 1 6 6 -1</_><_>4 3 2 2 9</_></rects></_>
<_><rects><_>3 5 6 6 -1</_><_>5 7 2 2 9</_></rects></_>
<_><rects><_>4 8 6 6 -1</_><_>6 10 2 2 9</_></rects></_>
<_><rects><_>2 5 4 4 -1</_><_>4 5 2 4 2</_></rects></_>
<_><rects><_>4 5 6 9 -1</_><_>6 8 2 3 9</_></rects></_>
<_><rects><_>10 1 2 4 -1</_><_>10 3 2 2 2</_></rects></_>
<_><rects><_>0 0 9 1 -1</_><_>3 0 3 1 3</_></rects></_>
<_><rects><_>0 0 9 1 -1</_><_>3 0 3 1 3</_></rects></_>
<_><rects><_>8 14 3 2 -1</_><_>8 15 3 1 2</_></rects></_>
<_><rects><_>13 7 2 3 -1</_><_>14 7 1 3 2</_></rects></_>
<_><rects><_>7 4 6 6 -1</_><_>9 6 2 2 9</_></rects></_>
<_><rects><_>0 2 2 4 -1</_><_>0 4 2 2 2</_></rects></_>
<_><rects><_>12 14 2 2 -1</_><_>13 14 1 2 2</_></rects></_>
<_><rects><_>12 14 2 2 -1</_><_>13 14 1 2 2</_></rects></_>
<_><rects><_>5 2 9 7 -1</_><_>8 2 3 7 3</_></rects></_>
<_><rects><_>2 5 3 3 -1</_><_>3 6 1 1 9</_></rects></_>
<_><rects><_>4 3 9 3 -1</_><_>7 4 3 1 9</_></rects></_>
<_><rects><_>1 4 6 6 -1</_><_>3 6 2 2 9</_></rects></_>
<_><rects><_>4 2 6 2 -1</_><_>4 3 6 1 2</_></rects></_>
<_><rects><_>10 10 1 2 -1</_><_>10 11 1 1 2</_></rects></_>
<_><rects><_>11 1 3 1 -1</_><_>12 1 1 1 3</_></rects></_>
<_><rects><_>5 11 9 3 -1</_><_>8 12 3 1 9</_></rects></_>
<_><rects><_>6 2 4 3 -1</_><_>6 3 4 1 3</_></rects></_>
<_><rects><_>1 13 4 3 -1</_><_>3 13 2 3 2</_></rects></_>
<_><rects><_>0 5 4 1 -1</_><_>2 5 2 1 2</_></rects></_>
<_><rects><_>12 3 2 3 -1</_><_>13 3 1 3 2</_></rects></_>
<_><rects><_>2 6 10 10 -1</_><_>2 11 10 5 2</_></rects></_>
<_><rects><_>7 0 9 2 -1</_><_>10 0 3 2 3</_></rects></_>
<_><rects><_>1 0 12 1 -1</_><_>7 0 6 1 2</_></rects></_>
<_><rects><_>2 0 6 4 -1</_><_>2 0 3 2 2</_><_>5 2 3 2 2</_></rects></_>
<_><rects><_>15 0 1 8 -1</_><_>15 4 1 4 2</_></rects></_>
<_><rects><_>5 3 6 6 -1</_><_>7 5 2 2 9</_></rects></_>
<_><rects><_>4 3 4 9 -1</_><_>6 3 2 9 2</_></rects></_>
<_><rects><_>12 8 1 6 -1</_><_>12 11 1 3 2</_></rects></_>
<_><rects><_>3 15 2 1 -1</_><_>4 15 1 1 2</_></rects></_>
<_><rects><_>0 14 4 1 -1</_><_>2 14 2 1 2</_></rects></_>
<_><rects><_>0 14 4 1 -1</_><_>2 14 2 1 2</_></rects></_>
<_><rects><_>5 2 3 4 -1</_><_>5 4 3 2 2</_></rects></_>
<_><rects><_>6 4 6 6 -1</_><_>8 6 2 2 9</_></rects></_>
<_><rects><_>4 11 6 3 -1</_><_>6 12 2 1 9</_></rects></_>
<_><rects><_>14 14 2 2 -1</_><_>14 14 1 1 2</_><_>15 15 1 1 2</_></rects></_>
<_><rects><_>6 10 9 3 -1</_><_>9 11 3 1 9</_></rects></_>
<_><rects><_>5 5 6 6 -1</_><_>7 7 2 2 9</_></rects></_>
<_><rects><_>0 3 12 6 -1</_><_>0 6 12 3 2</_></rects></_>
<_><rects><_>10 14 6 1 -1</_><_>13 14 3 1 2</_></rects></_>
<_><rects><_>12 1 3 3 -1</_><_>13 2 1 1 9</_></rects></_>
<_><rects><_>7 3 6 6 -1</_><_>9 5 2 2 9</_></rects></_>
<_><rects><_>8 3 3 2 -1</_><_>8 4 3 1 2</_></rects></_>
<_><rects><_>3 7 6 6 -1</_><_>5 9 2 2 9</_></rects></_>
<_><rects><_>3 5 6 9 -1</_><_>5 8 2 3 9</_></rects></_>
<_><rects><_>6 4 8 10 -1</_><_>6 9 8 5 2</_></rects></_>
<_><rects><_>0 5 1 6 -1</_><_>0 7 1 2 3</_></rects></_>
<_><rects><_>9 15 3 1 -1</_><_>10 15 1 1 3</_></rects></_>
<_><rects><_>9 15 3 1 -1</_><_>10 15 1 1 3</_></rects></_>
<_><rects><_>6 3 6 4 -1</_><_>6 3 3 2 2</_><_>9 5 3 2 2</_></rects></_>
<_><rects><_>12 6 4 3 -1</_><_>14 6 2 3 2</_></rects></_>
<_><rects><_>6 3 3 9 -1</_><_>7 3 1 9 3</_></rects></_>
<_><rects><_>12 2 2 7 -1</_><_>13 2 1 7 2</_></rects></_>
<_><rects><_>4 7 9 6 -1</_><_>7 9 3 2 9</_></rects></_>
<_><rects><_>0 1 8 2 -1</_><_>0 1 4 1 2</_><_>4 2 4 1 2</_></rects></_>
<_><rects><_>13 13 3 3 -1</_><_>14 14 1 1 9</_></rects></_>
<_><rects><_>6 0 6 16 -1</_><_>8 0 2 16 3</_></rects></_>
<_><rects><_>1 1 4 4 -1</_><_>1 1 2 2 2</_><_>3 3 2 2 2</_></rects></_>
<_><rects><_>0 0 16 1 -1</_><_>8 0 8 1 2</_></rects></_>
<_><rects><_>0 0 10 13 -1</_><_>5 0 5 13 2</_></rects></_>
<_><rects><_>0 0 16 1 -1</_><_>8 0 8 1 2</_></rects></_>
<_><rects><_>0 12 2 4 -1</_><_>1 12 1 4 2</_></rects></_>
<_><rects><_>7 1 8 2 -1</_><_>11 1 4 2 2</_></rects></_>
<_><rects><_>8 10 6 3 -1</_><_>10 11 2 1 9</_></rects></_>
<_><rects><_>13 13 2 2 -1</_><_>14 13 1 2 2</_></rects></_>
<_><rects><_>13 13 2 2 -1</_><_>14 13 1 2 2</_></rects></_>
<_><rects><_>2 5 10 7 -1</_><_>7 5 5 7 2</_></rects></_>
<_><rects><_>0 3 1 6 -1</_><_>0 6 1 3 2</_></rects></_>
<_><rects><_>6 4 4 7 -1</_><_>8 4 2 7 2</_></rects></_>
<_><rects><_>3 1 6 9 -1</_><_>5 4 2 3 9</_></rects></_>
<_><rects><_>4 13 5 3 -1</_><_>4 14 5 1 3</_></rects></_>
<_><rects><_>6 3 6 4 -1</_><_>6 5 6 2 2</_></rects></_>
<_><rects><_>6 4 9 6 -1</_><_>9 6 3 2 9</_></rects></_>
<_><rects><_>2 4 6 5 -1</_><_>4 4 2 5 3</_></rects></_>
<_><rects><_>8 3 6 3 -1</_><_>10 4 2 1 9</_></rects></_>
<_><rects><_>3 7 1 4 -1</_><_>3 9 1 2 2</_></rects></_>
<_><rects><_>2 0 6 1 -1</_><_>4 0 2 1 3</_></rects></_>
<_><rects><_>0 9 3 6 -1</_><_>0 12 3 3 2</_></rects></_>
<_><rects><_>7 6 6 7 -1</_><_>9 6 2 7 3</_></rects></_>
<_><rects><_>1 10 4 4 -1</_><_>1 10 2 2 2</_><_>3 12 2 2 2</_></rects></_>
<_><rects><_>0 2 2 2 -1</_><_>1 2 1 2 2</_></rects></_>
<_><rects><_>3 9 4 4 -1</_><_>3 9 2 2 2</_><_>5 11 2 2 2</_></rects></_>
<_><rects><_>1 7 9 6 -1</_><_>4 9 3 2 9</_></rects></_>
<_><rects><_>7 4 6 6 -1</_><_>7 4 3 3 2</_><_>10 7 3 3 2</_></rects></_>
<_><rects><_>8 9 1 2 -1</_><_>8 10 1 1 2</_></rects></_>
<_><rects><_>0 0 3 4 -1</_><_>1 0 1 4 3</_></rects></_>
<_><rects><_>10 12 1 3 -1</_><_>10 13 1 1 3</_></rects></_>
<_><rects><_>15 7 1 3 -1</_><_>15 8 1 1 3</_></rects></_>
<_><rects><_>15 8 1 8 -1</_><_>15 12 1 4 2</_></rects></_>
<_><rects><_>11 15 4 1 -1</_><_>13 15 2 1 2</_></rects></_>
<_><rects><_>4 1 6 3 -1</_><_>6 2 2 1 9</_></rects></_>
<_><rects><_>6 1 6 9 -1</_><_>8 4 2 3 9</_></rects></_>
<_><rects><_>2 6 2 4 -1</_><_>3 6 1 4 2</_></rects></_>
<_><rects><_>3 7 12 5 -1</_><_>9 7 6 5 2</_></rects></_>
<_><rects><_>5 4 6 10 -1</_><_>7 4 2 10 3</_></rects></_>
<_><rects><_>0 13 2 3 -1</_><_>1 13 1 3 2</_></rects></_>
<_><rects><_>4 7 9 6 -1</_><_>7 9 3 2 9</_></rects></_>
<_><rects><_>9 7 7 4 -1</_><_>9 9 7 2 2</_></rects></_>
<_><rects><_>15 7 1 3 -1</_><_>15 8 1 1 3</_></rects></_>
<_><rects><_>8 0 6 1 -1</_><_>11 0 3 1 2</_></rects></_>
<_><rects><_>10 1 6 5 -1</_><_>13 1 3 5 2</_></rects></_>
<_><rects><_>1 4 6 3 -1</_><_>3 5 2 1 9</_></rects></_>
<_><rects><_>8 0 6 1 -1</_><_>11 0 3 1 2</_></rects></_>
<_><rects><_>0 15 15 1 -1</_><_>5 15 5 1 3</_></rects></_>
<_><rects><_>3 1 6 6 -1</_><_>5 3 2 2 9</_></rects></_>
<_><rects><_>4 12 9 1 -1</_><_>7 12 3 1 3</_></rects></_>
<_><rects><_>8 2 6 6 -1</_><_>10 4 2 2 9</_></rects></_>
<_><rects><_>5 3 6 6 -1</_><_>5 3 3 3 2</_><_>8 6 3 3 2</_></rects></_>
<_><rects><_>7 6 6 6 -1</_><_>9 8 2 2 9</_></rects></_>
<_><rects><_>7 3 7 6 -1</_><_>7 5 7 2 3</_></rects></_>
<_><rects><_>6 14 1 2 -1</_><_>6 15 1 1 2</_></rects></_>
<_><rects><_>2 6 6 6 -1</_><_>4 8 2 2 9</_></rects></_>
<_><rects><_>5 9 4 4 -1</_><_>5 9 2 2 2</_><_>7 11 2 2 2</_></rects></_>
<_><rects><_>6 7 6 6 -1</_><_>8 9 2 2 9</_></rects></_>
<_><rects><_>0 10 3 4 -1</_><_>0 12 3 2 2</_></rects></_>
<_><rects><_>14 1 2 2 -1</_><_>15 1 1 2 2</_></rects></_>
<_><rects><_>0 14 2 2 -1</_><_>1 14 1 2 2</_></rects></_>
<_><rects><_>5 4 2 9 -1</_><_>5 7 2 3 3</_></rects></_>
<_><rects><_>7 3 6 6 -1</_><_>9 3 2 6 3</_></rects></_>
<_><rects><_>7 1 6 6 -1</_><_>9 3 2 2 9</_></rects></_>
<_><rects><_>0 15 3 1 -1</_><_>1 15 1 1 3</_></rects></_>
<_><rects><_>10 5 3 3 -1</_><_>11 6 1 1 9</_></rects></_>
<_><rects><_>1 3 2 7 -1</_><_>2 3 1 7 2</_></rects></_>
<_><rects><_>0 0 2 4 -1</_><_>1 0 1 4 2</_></rects></_>
<_><rects><_>6 3 9 10 -1</_><_>6 8 9 5 2</_></rects></_>
<_><rects><_>0 0 2 4 -1</_><_>1 0 1 4 2</_></rects></_>
<_><rects><_>6 2 5 6 -1</_><_>6 4 5 2 3</_></rects></_>
<_><rects><_>10 9 3 3 -1</_><_>11 10 1 1 9</_></rects></_>
<_><rects><_>14 1 2 2 -1</_><_>15 1 1 2 2</_></rects></_>
<_><rects><_>5 3 6 3 -1</_><_>7 4 2 1 9</_></rects></_>
<_><rects><_>10 9 3 3 -1</_><_>11 10 1 1 9</_></rects></_>
<_><rects><_>11 4 3 3 -1</_><_>12 5 1 1 9</_></rects></_>
<_><rects><_>7 1 3 3 -1</_><_>8 2 1 1 9</_></rects></_>
<_><rects><_>8 6 3 3 -1</_><_>9 7 1 1 9</_></rects></_>
<_><rects><_>6 10 1 2 -1</_><_>6 11 1 1 2</_></rects></_>
<_><rects><_>2 3 14 12 -1</_><_>2 7 14 4 3</_></rects></_>
<_><rects><_>4 6 9 6 -1</_><_>7 8 3 2 9</_></rects></_>
<_><rects><_>12 9 2 6 -1</_><_>12 12 2 3 2</_></rects></_>
<_><rects><_>13 7 2 6 -1</_><_>14 7 1 6 2</_></rects></_>
<_><rects><_>14 12 2 3 -1</_><_>15 12 1 3 2</_></rects></_>
<_><rects><_>3 10 6 6 -1</_><_>5 10 2 6 3</_></rects></_>
<_><rects><_>0 0 4 6 -1</_><_>0 3 4 3 2</_></rects></_>
<_><rects><_>0 0 8 2 -1</_><_>0 0 4 1 2</_><_>4 1 4 1 2</_></rects></_>
<_><rects><_>2 3 8 4 -1</_><_>2 5 8 2 2</_></rects></_>
<_><rects><_>15 3 1 12 -1</_><_>15 7 1 4 3</_></rects></_>
<_><rects><_>11 0 4 6 -1</_><_>11 0 2 3 2</_><_>13 3 2 3 2</_></rects></_>
<_><rects><_>4 8 6 6 -1</_><_>6 10 2 2 9</_></rects></_>
<_><rects><_>6 4 6 6 -1</_><_>8 6 2 2 9</_></rects></_>
<_><rects><_>2 6 6 6 -1</_><_>4 8 2 2 9</_></rects></_>
<_><rects><_>0 2 4 6 -1</_><_>0 2 2 3 2</_><_>2 5 2 3 2</_></rects></_>
<_><rects><_>12 13 4 1 -1</_><_>14 13 2 1 2</_></rects></_>
<_><rects><_>4 4 6 5 -1</_><_>6 4 2 5 3</_></rects></_>
<_><rects><_>7 7 6 6 -1</_><_>9 9 2 2 9</_></rects></_>
<_><rects><_>3 2 8 14 -1</_><_>3 9 8 7 2</_></rects></_>
<_><rects><_>1 0 2 2 -1</_><_>2 0 1 2 2</_></rects></_>
<_><rects><_>2 9 6 6 -1</_><_>4 11 2 2 9</_></rects></_>
<_><rects><_>1 0 2 2 -1</_><_>2 0 1 2 2</_></rects></_>
<_><rects><_>8 1 4 2 -1</_><_>8 2 4 1 2</_></rects></_>
<_><rects><_>2 7 3 6 -1</_><_>3 9 1 2 9</_></rects></_>
<_><rects><_>3 5 12 7 -1</_><_>9 5 6 7 2</_></rects></_>
<_><rects><_>3 4 6 6 -1</_><_>5 6 2 2 9</_></rects></_>
<_><rects><_>13 13 3 2 -1</_><_>14 13 1 2 3</_></rects></_>
<_><rects><_>3 3 6 4 -1</_><_>3 3 3 2 2</_><_>6 5 3 2 2</_></rects></_>
<_><rects><_>8 4 6 9 -1</_><_>10 7 2 3 9</_></rects></_>
<_><rects><_>3 1 3 6 -1</_><_>4 3 1 2 9</_></rects></_>
<_><rects><_>10 5 3 6 -1</_><_>11 7 1 2 9</_></rects></_>
<_><rects><_>2 14 4 1 -1</_><_>4 14 2 1 2</_></rects></_>
<_><rects><_>0 14 3 2 -1</_><_>1 14 1 2 3</_></rects></_>
<_><rects><_>5 2 9 6 -1</_><_>8 4 3 2 9</_></rects></_>
<_><rects><_>0 14 3 2 -1</_><_>1 14 1 2 3</_></rects></_>
<_><rects><_>5 12 6 3 -1</_><_>7 13 2 1 9</_></rects></_>
<_><rects><_>3 10 9 5 -1</_><_>6 10 3 5 3</_></rects></_>
<_><rects><_>0 7 3 8 -1</_><_>0 11 3 4 2</_></rects></_>
<_><rects><_>1 1 6 4 -1</_><_>4 1 3 4 2</_></rects></_>
<_><rects><_>1 0 10 2 -1</_><_>1 1 10 1 2</_></rects></_>
<_><rects><_>13 7 2 4 -1</_><_>13 9 2 2 2</_></rects></_>
<_><rects><_>4 3 7 6 -1</_><_>4 5 7 2 3</_></rects></_>
<_><rects><_>6 7 3 3 -1</_><_>7 8 1 1 9</_></rects></_>
<_><rects><_>12 15 2 1 -1</_><_>13 15 1 1 2</_></rects></_>
<_><rects><_>5 2 6 8 -1</_><_>5 6 6 4 2</_></rects></_>
<_><rects><_>2 3 6 6 -1</_><_>2 3 3 3 2</_><_>5 6 3 3 2</_></rects></_>
<_><rects><_>4 2 6 3 -1</_><_>6 3 2 1 9</_></rects></_>
<_><rects><_>2 4 3 6 -1</_><_>3 6 1 2 9</_></rects></_>
<_><rects><_>0 8 12 3 -1</_><_>0 9 12 1 3</_></rects></_>
<_><rects><_>6 11 6 3 -1</_><_>8 12 2 1 9</_></rects></_>
<_><rects><_>3 11 12 5 -1</_><_>7 11 4 5 3</_></rects></_>
<_><rects><_>0 13 4 2 -1</_><_>2 13 2 2 2</_></rects></_>
<_><rects><_>12 1 4 6 -1</_><_>12 1 2 3 2</_><_>14 4 2 3 2</_></rects></_>
<_><rects><_>3 10 6 3 -1</_><_>5 11 2 1 9</_></rects></_>
<_><rects><_>5 12 6 3 -1</_><_>7 13 2 1 9</_></rects></_>
<_><rects><_>0 8 14 5 -1</_><_>7 8 7 5 2</_></rects></_>
<_><rects><_>4 2 6 5 -1</_><_>6 2 2 5 3</_></rects></_>
<_><rects><_>0 2 2 3 -1</_><_>0 3 2 1 3</_></rects></_>
<_><rects><_>3 5 6 6 -1</_><_>5 7 2 2 9</_></rects></_>
<_><rects><_>5 3 6 6 -1</_><_>7 5 2 2 9</_></rects></_>
<_><rects><_>4 5 6 6 -1</_><_>4 5 3 3 2</_><_>7 8 3 3 2</_></rects></_>
<_><rects><_>3 7 3 6 -1</_><_>4 9 1 2 9</_></rects></_>
<_><rects><_>3 0 12 1 -1</_><_>9 0 6 1 2</_></rects></_>
<_><rects><_>3 0 12 1 -1</_><_>9 0 6 1 2</_></rects></_>
<_><rects><_>3 2 9 1 -1</_><_>6 2 3 1 3</_></rects></_>
<_><rects><_>2 15 3 1 -1</_><_>3 15 1 1 3</_></rects></_>
<_><rects><_>4 4 6 6 -1</_><_>6 6 2 2 9</_></rects></_>
<_><rects><_>8 10 3 3 -1</_><_>9 11 1 1 9</_></rects></_>
<_><rects><_>8 10 3 3 -1</_><_>9 11 1 1 9</_></rects></_>
<_><rects><_>7 5 6 6 -1</_><_>7 5 3 3 2</_><_>10 8 3 3 2</_></rects></_>
<_><rects><_>12 13 2 3 -1</_><_>13 13 1 3 2</_></rects></_>
<_><rects><_>8 1 4 4 -1</_><_>8 1 2 2 2</_><_>10 3 2 2 2</_></rects></_>
<_><rects><_>12 13 2 3 -1</_><_>13 13 1 3 2</_></rects></_>
<_><rects><_>3 2 3 2 -1</_><_>3 3 3 1 2</_></rects></_>
<_><rects><_>8 5 6 6 -1</_><_>10 5 2 6 3</_></rects></_>
<_><rects><_>4 8 3 3 -1</_><_>5 9 1 1 9</_></rects></_>
<_><rects><_>9 7 6 3 -1</_><_>11 8 2 1 9</_></rects></_>
<_><rects><_>13 1 3 3 -1</_><_>14 1 1 3 3</_></rects></_>
<_><rects><_>2 5 3 3 -1</_><_>3 6 1 1 9</_></rects></_>
<_><rects><_>0 12 2 2 -1</_><_>1 12 1 2 2</_></rects></_>
<_><rects><_>4 8 6 6 -1</_><_>6 8 2 6 3</_></rects></_>
<_><rects><_>0 8 16 7 -1</_><_>8 8 8 7 2</_></rects></_>
<_><rects><_>4 14 3 2 -1</_><_>4 15 3 1 2</_></rects></_>
<_><rects><_>14 0 2 4 -1</_><_>15 0 1 4 2</_></rects></_>
<_><rects><_>2 9 14 3 -1</_><_>2 10 14 1 3</_></rects></_>
<_><rects><_>5 10 6 4 -1</_><_>5 10 3 2 2</_><_>8 12 3 2 2</_></rects></_>
<_><rects><_>4 8 3 3 -1</_><_>5 9 1 1 9</_></rects></_>
<_><rects><_>0 1 14 14 -1</_><_>0 1 7 7 2</_><_>7 8 7 7 2</_></rects></_>
<_><rects><_>8 8 2 2 -1</_><_>8 9 2 1 2</_></rects></_>
<_><rects><_>6 1 6 6 -1</_><_>8 3 2 2 9</_></rects></_>
<_><rects><_>7 6 6 6 -1</_><_>9 8 2 2 9</_></rects></_>
<_><rects><_>9 9 4 6 -1</_><_>9 9 2 3 2</_><_>11 12 2 3 2</_></rects></_>
<_><rects><_>6 2 10 9 -1</_><_>11 2 5 9 2</_></rects></_>
<_><rects><_>10 0 6 3 -1</_><_>12 0 2 3 3</_></rects></_>
<_><rects><_>0 1 2 6 -1</_><_>0 3 2 2 3</_></rects></_>
<_><rects><_>10 5 3 3 -1</_><_>11 6 1 1 9</_></rects></_>
<_><rects><_>4 2 6 2 -1</_><_>4 2 3 1 2</_><_>7 3 3 1 2</_></rects></_>
<_><rects><_>0 4 12 1 -1</_><_>4 4 4 1 3</_></rects></_>
<_><rects><_>8 5 6 6 -1</_><_>10 7 2 2 9</_></rects></_>
<_><rects><_>7 4 6 6 -1</_><_>9 6 2 2 9</_></rects></_>
<_><rects><_>7 10 3 2 -1</_><_>7 11 3 1 2</_></rects></_>
<_><rects><_>7 3 5 2 -1</_><_>7 4 5 1 2</_></rects></_>
<_><rects><_>6 2 7 3 -1</_><_>6 3 7 1 3</_></rects></_>
<_><rects><_>2 1 2 2 -1</_><_>2 1 1 1 2</_><_>3 2 1 1 2</_></rects></_>
<_><rects><_>4 10 6 3 -1</_><_>6 11 2 1 9</_></rects></_>
<_><rects><_>3 0 2 4 -1</_><_>3 0 1 2 2</_><_>4 2 1 2 2</_></rects></_>
<_><rects><_>1 8 2 1 -1</_><_>2 8 1 1 2</_></rects></_>
<_><rects><_>3 7 4 6 -1</_><_>3 7 2 3 2</_><_>5 10 2 3 2</_></rects></_>
<_><rects><_>4 11 6 3 -1</_><_>6 12 2 1 9</_></rects></_>
<_><rects><_>6 4 8 12 -1</_><_>6 10 8 6 2</_></rects></_>
<_><rects><_>15 3 1 10 -1</_><_>15 8 1 5 2</_></rects></_>
<_><rects><_>4 0 4 3 -1</_><_>6 0 2 3 2</_></rects></_>
<_><rects><_>1 0 8 12 -1</_><_>5 0 4 12 2</_></rects></_>
<_><rects><_>5 7 6 6 -1</_><_>7 9 2 2 9</_></rects></_>
<_><rects><_>8 10 6 3 -1</_><_>10 11 2 1 9</_></rects></_>
<_><rects><_>0 3 15 10 -1</_><_>0 8 15 5 2</_></rects></_>
<_><rects><_>5 5 6 6 -1</_><_>5 5 3 3 2</_><_>8 8 3 3 2</_></rects></_>
<_><rects><_>7 3 6 5 -1</_><_>9 3 2 5 3</_></rects></_>
<_><rects><_>5 2 6 6 -1</_><_>7 4 2 2 9</_></rects></_>
<_><rects><_>1 0 4 2 -1</_><_>3 0 2 2 2</_></rects></_>
<_><rects><_>1 0 4 2 -1</_><_>3 0 2 2 2</_></rects></_>
<_><rects><_>5 3 6 8 -1</_><_>7 3 2 8 3</_></rects></_>
<_><rects><_>5 6 6 3 -1</_><_>7 7 2 1 9</_></rects></_>
<_><rects><_>3 7 6 6 -1</_><_>5 9 2 2 9</_></rects></_>
<_><rects><_>0 15 6 1 -1</_><_>2 15 2 1 3</_></rects></_>
<_><rects><_>0 15 6 1 -1</_><_>2 15 2 1 3</_></rects></_>
<_><rects><_>7 11 3 3 -1</_><_>8 12 1 1 9</_></rects></_>
<_><rects><_>8 3 3 6 -1</_><_>9 5 1 2 9</_></rects></_>
<_><rects><_>0 6 4 1 -1</_><_>2 6 2 1 2</_></rects></_>
<_><rects><_>1 5 6 6 -1</_><_>3 7 2 2 9</_></rects></_>
<_><rects><_>11 14 2 2 -1</_><_>12 14 1 2 2</_></rects></_>
<_><rects><_>11 14 2 2 -1</_><_>12 14 1 2 2</_></rects></_>
<_><rects><_>2 8 3 3 -1</_><_>3 9 1 1 9</_></rects></_>
<_><rects><_>8 14 4 2 -1</_><_>8 15 4 1 2</_></rects></_>
<_><rects><_>5 7 7 3 -1</_><_>5 8 7 1 3</_></rects></_>
<_><rects><_>7 1 3 3 -1</_><_>8 2 1 1 9</_></rects></_>
<_><rects><_>9 2 5 6 -1</_><_>9 4 5 2 3</_></rects></_>
<_><rects><_>8 4 6 6 -1</_><_>10 6 2 2 9</_></rects></_>
<_><rects><_>3 9 6 4 -1</_><_>3 9 3 2 2</_><_>6 11 3 2 2</_></rects></_>
<_><rects><_>5 9 6 3 -1</_><_>7 10 2 1 9</_></rects></_>
<_><rects><_>6 0 7 16 -1</_><_>6 8 7 8 2</_></rects></_>
<_><rects><_>8 13 1 2 -1</_><_>8 14 1 1 2</_></rects></_>
<_><rects><_>10 2 3 2 -1</_><_>10 3 3 1 2</_></rects></_>
<_><rects><_>8 4 4 6 -1</_><_>8 4 2 3 2</_><_>10 7 2 3 2</_></rects></_>
<_><rects><_>6 8 6 3 -1</_><_>8 9 2 1 9</_></rects></_>
<_><rects><_>6 3 6 9 -1</_><_>8 6 2 3 9</_></rects></_>
<_><rects><_>3 2 9 3 -1</_><_>6 3 3 1 9</_></rects></_>
<_><rects><_>0 5 2 8 -1</_><_>0 5 1 4 2</_><_>1 9 1 4 2</_></rects></_>
<_><rects><_>3 7 3 5 -1</_><_>4 7 1 5 3</_></rects></_>
<_><rects><_>5 5 6 6 -1</_><_>5 5 3 3 2</_><_>8 8 3 3 2</_></rects></_>
<_><rects><_>1 0 3 3 -1</_><_>2 1 1 1 9</_></rects></_>
<_><rects><_>5 4 6 6 -1</_><_>7 6 2 2 9</_></rects></_>
<_><rects><_>6 8 6 6 -1</_><_>8 10 2 2 9</_></rects></_>
<_><rects><_>11 7 3 6 -1</_><_>12 9 1 2 9</_></rects></_>
<_><rects><_>10 3 6 10 -1</_><_>10 8 6 5 2</_></rects></_>
<_><rects><_>0 1 10 2 -1</_><_>5 1 5 2 2</_></rects></_>
<_><rects><_>8 6 6 6 -1</_><_>10 8 2 2 9</_></rects></_>
<_><rects><_>12 7 3 3 -1</_><_>13 8 1 1 9</_></rects></_>
<_><rects><_>6 3 3 6 -1</_><_>7 5 1 2 9</_></rects></_>
<_><rects><_>3 3 6 4 -1</_><_>3 3 3 2 2</_><_>6 5 3 2 2</_></rects></_>
<_><rects><_>1 6 3 3 -1</_><_>2 7 1 1 9</_></rects></_>
<_><rects><_>3 2 3 6 -1</_><_>4 4 1 2 9</_></rects></_>
<_><rects><_>3 5 6 3 -1</_><_>5 6 2 1 9</_></rects></_>
<_><rects><_>1 5 6 6 -1</_><_>3 7 2 2 9</_></rects></_>
<_><rects><_>3 9 3 3 -1</_><_>4 10 1 1 9</_></rects></_>
<_><rects><_>0 12 5 2 -1</_><_>0 13 5 1 2</_></rects></_>
<_><rects><_>0 9 1 2 -1</_><_>0 10 1 1 2</_></rects></_>
<_><rects><_>0 12 4 4 -1</_><_>2 12 2 4 2</_></rects></_>
<_><rects><_>0 9 1 2 -1</_><_>0 10 1 1 2</_></rects></_>
<_><rects><_>4 5 10 6 -1</_><_>4 5 5 3 2</_><_>9 8 5 3 2</_></rects></_>
<_><rects><_>8 0 8 3 -1</_><_>12 0 4 3 2</_></rects></_>
<_><rects><_>6 2 3 6 -1</_><_>6 4 3 2 3</_></rects></_>
<_><rects><_>3 2 3 10 -1</_><_>4 2 1 10 3</_></rects></_>
<_><rects><_>5 0 7 4 -1</_><_>5 2 7 2 2</_></rects></_>
<_><rects><_>3 3 6 3 -1</_><_>3 4 6 1 3</_></rects></_>
<_><rects><_>7 15 6 1 -1</_><_>9 15 2 1 3</_></rects></_>
<_><rects><_>9 5 6 6 -1</_><_>11 7 2 2 9</_></rects></_>
<_><rects><_>11 6 3 3 -1</_><_>12 7 1 1 9</_></rects></_>
<_><rects><_>5 2 6 1 -1</_><_>7 2 2 1 3</_></rects></_>
<_><rects><_>6 4 9 3 -1</_><_>6 5 9 1 3</_></rects></_>
<_><rects><_>6 9 9 3 -1</_><_>6 10 9 1 3</_></rects></_>
<_><rects><_>15 10 1 2 -1</_><_>15 11 1 1 2</_></rects></_>
<_><rects><_>8 4 6 10 -1</_><_>8 9 6 5 2</_></rects></_>
<_><rects><_>8 4 3 9 -1</_><_>9 7 1 3 9</_></rects></_>
<_><rects><_>7 9 1 6 -1</_><_>7 11 1 2 3</_></rects></_>
<_><rects><_>7 13 1 2 -1</_><_>7 14 1 1 2</_></rects></_>
<_><rects><_>6 12 9 3 -1</_><_>6 13 9 1 3</_></rects></_>
<_><rects><_>7 11 3 3 -1</_><_>8 12 1 1 9</_></rects></_>
<_><rects><_>4 6 9 3 -1</_><_>4 7 9 1 3</_></rects></_>
<_><rects><_>6 4 9 6 -1</_><_>6 6 9 2 3</_></rects></_>
<_><rects><_>5 4 5 6 -1</_><_>5 6 5 2 3</_></rects></_>
<_><rects><_>5 8 7 3 -1</_><_>5 9 7 1 3</_></rects></_>
<_><rects><_>10 0 6 3 -1</_><_>12 1 2 1 9</_></rects></_>
<_><rects><_>0 2 12 13 -1</_><_>4 2 4 13 3</_></rects></_>
<_><rects><_>5 4 8 2 -1</_><_>5 4 4 1 2</_><_>9 5 4 1 2</_></rects></_>
<_><rects><_>3 3 11 12 -1</_><_>3 7 11 4 3</_></rects></_>
<_><rects><_>10 6 3 6 -1</_><_>11 8 1 2 9</_></rects></_>
<_><rects><_>9 7 6 4 -1</_><_>11 7 2 4 3</_></rects></_>
<_><rects><_>11 14 3 2 -1</_><_>12 14 1 2 3</_></rects></_>
<_><rects><_>4 7 6 3 -1</_><_>6 8 2 1 9</_></rects></_>
<_><rects><_>4 6 6 6 -1</_><_>4 8 6 2 3</_></rects></_>
<_><rects><_>5 8 3 3 -1</_><_>6 9 1 1 9</_></rects></_>
<_><rects><_>4 8 10 4 -1</_><_>9 8 5 4 2</_></rects></_>
<_><rects><_>11 14 3 2 -1</_><_>12 14 1 2 3</_></rects></_>
<_><rects><_>7 11 6 3 -1</_><_>9 12 2 1 9</_></rects></_>
<_><rects><_>12 0 4 3 -1</_><_>14 0 2 3 2</_></rects></_>
<_><rects><_>14 12 2 4 -1</_><_>15 12 1 4 2</_></rects></_>
<_><rects><_>11 10 3 2 -1</_><_>12 10 1 2 3</_></rects></_>
<_><rects><_>3 4 3 6 -1</_><_>4 6 1 2 9</_></rects></_>
<_><rects><_>0 14 6 2 -1</_><_>3 14 3 2 2</_></rects></_>
<_><rects><_>15 2 1 4 -1</_><_>15 4 1 2 2</_></rects></_>
<_><rects><_>5 9 6 4 -1</_><_>7 9 2 4 3</_></rects></_>
<_><rects><_>0 1 15 15 -1</_><_>5 6 5 5 9</_></rects></_>
<_><rects><_>15 2 1 4 -1</_><_>15 4 1 2 2</_></rects></_>
<_><rects><_>3 11 6 3 -1</_><_>5 11 2 3 3</_></rects></_>
<_><rects><_>6 12 6 2 -1</_><_>8 12 2 2 3</_></rects></_>
<_><rects><_>14 12 2 4 -1</_><_>15 12 1 4 2</_></rects></_>
<_><rects><_>9 1 1 3 -1</_><_>9 2 1 1 3</_></rects></_>
<_><rects><_>6 2 5 3 -1</_><_>6 3 5 1 3</_></rects></_>
<_><rects><_>8 3 4 4 -1</_><_>8 3 2 2 2</_><_>10 5 2 2 2</_></rects></_>
<_><rects><_>8 11 2 2 -1</_><_>8 12 2 1 2</_></rects></_>
<_><rects><_>3 6 6 6 -1</_><_>5 8 2 2 9</_></rects></_>
<_><rects><_>9 3 3 6 -1</_><_>10 5 1 2 9</_></rects></_>
<_><rects><_>9 2 3 6 -1</_><_>9 4 3 2 3</_></rects></_>
<_><rects><_>12 0 4 3 -1</_><_>14 0 2 3 2</_></rects></_>
<_><rects><_>10 3 3 3 -1</_><_>11 4 1 1 9</_></rects></_>
<_><rects><_>3 5 6 4 -1</_><_>3 5 3 2 2</_><_>6 7 3 2 2</_></rects></_>
<_><rects><_>5 6 6 6 -1</_><_>5 6 3 3 2</_><_>8 9 3 3 2</_></rects></_>
<_><rects><_>2 2 12 12 -1</_><_>2 2 6 6 2</_><_>8 8 6 6 2</_></rects></_>
<_><rects><_>0 1 3 6 -1</_><_>1 1 1 6 3</_></rects></_>
<_><rects><_>2 10 3 3 -1</_><_>3 11 1 1 9</_></rects></_>
<_><rects><_>8 7 6 6 -1</_><_>10 9 2 2 9</_></rects></_>
<_><rects><_>4 2 11 10 -1</_><_>4 7 11 5 2</_></rects></_>
<_><rects><_>13 6 3 8 -1</_><_>13 10 3 4 2</_></rects></_>
<_><rects><_>8 3 4 4 -1</_><_>8 3 2 2 2</_><_>10 5 2 2 2</_></rects></_>
<_><rects><_>6 8 1 2 -1</_><_>6 9 1 1 2</_></rects></_>
<_><rects><_>1 8 6 3 -1</_><_>3 9 2 1 9</_></rects></_>
<_><rects><_>9 0 4 3 -1</_><_>11 0 2 3 2</_></rects></_>
<_><rects><_>5 0 2 1 -1</_><_>6 0 1 1 2</_></rects></_>
<_><rects><_>4 3 6 7 -1</_><_>6 3 2 7 3</_></rects></_>
<_><rects><_>7 3 6 9 -1</_><_>9 6 2 3 9</_></rects></_>
<_><rects><_>10 5 6 6 -1</_><_>10 7 6 2 3</_></rects></_>
<_><rects><_>0 11 1 4 -1</_><_>0 13 1 2 2</_></rects></_>
<_><rects><_>8 5 6 3 -1</_><_>10 6 2 1 9</_></rects></_>
<_><rects><_>3 1 6 6 -1</_><_>5 3 2 2 9</_></rects></_>
<_><rects><_>0 6 6 6 -1</_><_>2 8 2 2 9</_></rects></_>
<_><rects><_>2 4 3 6 -1</_><_>3 6 1 2 9</_></rects></_>
<_><rects><_>2 5 8 6 -1</_><_>2 5 4 3 2</_><_>6 8 4 3 2</_></rects></_>
<_><rects><_>3 1 6 7 -1</_><_>5 1 2 7 3</_></rects></_>
<_><rects><_>4 0 2 3 -1</_><_>5 0 1 3 2</_></rects></_>
<_><rects><_>7 2 3 9 -1</_><_>8 2 1 9 3</_></rects></_>
<_><rects><_>6 10 3 3 -1</_><_>7 11 1 1 9</_></rects></_>
<_><rects><_>3 0 12 12 -1</_><_>7 0 4 12 3</_></rects></_>
<_><rects><_>4 1 12 14 -1</_><_>8 1 4 14 3</_></rects></_>
</features></cascade></opencv_storage>
