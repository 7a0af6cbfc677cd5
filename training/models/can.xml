<?xml version="1.0"?>
<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType><stageNum>14</stageNum>
<width>12</width><height>22</height>
<neighbours>1</neighbours><margin>0.1</margin>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>-0.871610</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -2.848721e-02</internalNodes><leafValues>0.646023 -0.367189</leafValues></_>
<_><internalNodes>0 -1 1 1.198810e-02</internalNodes><leafValues>-0.463685 0.472423</leafValues></_>
<_><internalNodes>0 -1 2 3.890596e-02</internalNodes><leafValues>-0.239843 0.599227</leafValues></_>
<_><internalNodes>0 -1 3 3.427518e-02</internalNodes><leafValues>-0.231201 0.568978</leafValues></_>
<_><internalNodes>0 -1 4 1.371192e-01</internalNodes><leafValues>-0.149397 0.567031</leafValues></_>
<_><internalNodes>0 -1 5 -8.697571e-02</internalNodes><leafValues>0.454407 -0.214773</leafValues></_>
<_><internalNodes>0 -1 6 1.679643e-02</internalNodes><leafValues>-0.236127 0.368629</leafValues></_>
<_><internalNodes>0 -1 7 3.227526e-02</internalNodes><leafValues>-0.152516 0.552691</leafValues></_>
<_><internalNodes>0 -1 8 -6.565847e-03</internalNodes><leafValues>0.377682 -0.142220</leafValues></_>
<_><internalNodes>0 -1 9 1.005340e-02</internalNodes><leafValues>-0.174374 0.447063</leafValues></_>
<_><internalNodes>0 -1 10 -2.468942e-01</internalNodes><leafValues>0.540923 -0.118153</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.831777</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 11 1.583744e-02</internalNodes><leafValues>-0.340017 0.449324</leafValues></_>
<_><internalNodes>0 -1 12 -1.092665e-02</internalNodes><leafValues>0.486483 -0.226016</leafValues></_>
<_><internalNodes>0 -1 13 4.884928e-03</internalNodes><leafValues>-0.372890 0.242435</leafValues></_>
<_><internalNodes>0 -1 14 -2.067757e-02</internalNodes><leafValues>0.367324 -0.227525</leafValues></_>
<_><internalNodes>0 -1 15 -4.024348e-02</internalNodes><leafValues>0.589202 -0.160240</leafValues></_>
<_><internalNodes>0 -1 16 7.111649e-03</internalNodes><leafValues>-0.264013 0.283346</leafValues></_>
<_><internalNodes>0 -1 17 -7.625994e-03</internalNodes><leafValues>0.285668 -0.240588</leafValues></_>
<_><internalNodes>0 -1 18 1.528243e-02</internalNodes><leafValues>-0.117590 0.448134</leafValues></_>
<_><internalNodes>0 -1 19 -1.284583e-02</internalNodes><leafValues>0.380368 -0.142881</leafValues></_>
<_><internalNodes>0 -1 20 -1.546419e-02</internalNodes><leafValues>0.386888 -0.124317</leafValues></_>
<_><internalNodes>0 -1 21 3.856428e-02</internalNodes><leafValues>-0.104801 0.479591</leafValues></_>
<_><internalNodes>0 -1 22 2.162550e-02</internalNodes><leafValues>-0.183689 0.293160</leafValues></_>
<_><internalNodes>0 -1 23 2.673058e-02</internalNodes><leafValues>-0.140954 0.334783</leafValues></_>
<_><internalNodes>0 -1 24 4.647681e-02</internalNodes><leafValues>-0.092902 0.559089</leafValues></_>
<_><internalNodes>0 -1 25 -5.338351e-03</internalNodes><leafValues>0.374419 -0.190395</leafValues></_>
<_><internalNodes>0 -1 26 2.542805e-02</internalNodes><leafValues>-0.132389 0.313709</leafValues></_>
<_><internalNodes>0 -1 27 2.963472e-02</internalNodes><leafValues>-0.172698 0.289600</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.767905</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 28 -1.408477e-01</internalNodes><leafValues>0.796915 -0.153155</leafValues></_>
<_><internalNodes>0 -1 29 -8.433529e-03</internalNodes><leafValues>0.354380 -0.293906</leafValues></_>
<_><internalNodes>0 -1 30 -5.680335e-03</internalNodes><leafValues>0.265670 -0.320021</leafValues></_>
<_><internalNodes>0 -1 31 7.789387e-02</internalNodes><leafValues>-0.224841 0.260151</leafValues></_>
<_><internalNodes>0 -1 32 4.059412e-02</internalNodes><leafValues>-0.142083 0.398719</leafValues></_>
<_><internalNodes>0 -1 33 6.484664e-02</internalNodes><leafValues>-0.152247 0.396661</leafValues></_>
<_><internalNodes>0 -1 34 7.135685e-02</internalNodes><leafValues>-0.103192 0.441124</leafValues></_>
<_><internalNodes>0 -1 35 -2.574811e-03</internalNodes><leafValues>0.263634 -0.191311</leafValues></_>
<_><internalNodes>0 -1 36 -5.662095e-02</internalNodes><leafValues>0.363080 -0.120122</leafValues></_>
<_><internalNodes>0 -1 37 -1.344911e-02</internalNodes><leafValues>0.399251 -0.117463</leafValues></_>
<_><internalNodes>0 -1 38 -4.490590e-03</internalNodes><leafValues>0.314807 -0.128890</leafValues></_>
<_><internalNodes>0 -1 39 -2.024353e-02</internalNodes><leafValues>0.406713 -0.100568</leafValues></_>
<_><internalNodes>0 -1 40 -2.029151e-02</internalNodes><leafValues>0.295185 -0.159308</leafValues></_>
<_><internalNodes>0 -1 41 1.704969e-02</internalNodes><leafValues>-0.114884 0.343988</leafValues></_>
<_><internalNodes>0 -1 42 3.435242e-03</internalNodes><leafValues>-0.218792 0.165392</leafValues></_>
<_><internalNodes>0 -1 43 5.077653e-02</internalNodes><leafValues>-0.134993 0.300848</leafValues></_>
<_><internalNodes>0 -1 44 -5.504558e-03</internalNodes><leafValues>0.322980 -0.121127</leafValues></_>
<_><internalNodes>0 -1 45 7.550514e-03</internalNodes><leafValues>0.053193 -0.698380</leafValues></_>
<_><internalNodes>0 -1 46 -4.674628e-03</internalNodes><leafValues>-0.559356 0.063550</leafValues></_>
<_><internalNodes>0 -1 47 3.317100e-02</internalNodes><leafValues>0.067689 -0.502603</leafValues></_>
<_><internalNodes>0 -1 48 1.873686e-02</internalNodes><leafValues>-0.115962 0.332881</leafValues></_>
<_><internalNodes>0 -1 49 1.733029e-02</internalNodes><leafValues>-0.103199 0.322039</leafValues></_>
<_><internalNodes>0 -1 50 1.002743e-02</internalNodes><leafValues>-0.171957 0.199167</leafValues></_>
<_><internalNodes>0 -1 51 2.001858e-01</internalNodes><leafValues>-0.060589 0.551403</leafValues></_>
<_><internalNodes>0 -1 52 -3.799343e-03</internalNodes><leafValues>0.344133 -0.092030</leafValues></_>
<_><internalNodes>0 -1 53 -1.898771e-02</internalNodes><leafValues>-0.523532 0.061926</leafValues></_>
<_><internalNodes>0 -1 54 -3.744765e-03</internalNodes><leafValues>0.206784 -0.162564</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.704748</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 55 1.005966e-01</internalNodes><leafValues>-0.179588 0.455350</leafValues></_>
<_><internalNodes>0 -1 56 -3.490516e-02</internalNodes><leafValues>0.329420 -0.235416</leafValues></_>
<_><internalNodes>0 -1 57 1.440311e-02</internalNodes><leafValues>-0.205369 0.233198</leafValues></_>
<_><internalNodes>0 -1 58 1.196054e-02</internalNodes><leafValues>-0.300110 0.202982</leafValues></_>
<_><internalNodes>0 -1 59 5.667215e-02</internalNodes><leafValues>0.063488 -0.669908</leafValues></_>
<_><internalNodes>0 -1 60 -2.181394e-03</internalNodes><leafValues>-0.540119 0.070590</leafValues></_>
<_><internalNodes>0 -1 61 1.552927e-03</internalNodes><leafValues>0.087660 -0.470589</leafValues></_>
<_><internalNodes>0 -1 62 -5.261262e-02</internalNodes><leafValues>0.430222 -0.087704</leafValues></_>
<_><internalNodes>0 -1 63 3.726553e-03</internalNodes><leafValues>-0.152691 0.261026</leafValues></_>
<_><internalNodes>0 -1 64 2.507537e-02</internalNodes><leafValues>-0.158751 0.206052</leafValues></_>
<_><internalNodes>0 -1 65 -2.346815e-02</internalNodes><leafValues>0.367303 -0.099587</leafValues></_>
<_><internalNodes>0 -1 66 4.607566e-02</internalNodes><leafValues>-0.079383 0.436552</leafValues></_>
<_><internalNodes>0 -1 67 2.050624e-03</internalNodes><leafValues>0.079037 -0.422884</leafValues></_>
<_><internalNodes>0 -1 68 3.625353e-03</internalNodes><leafValues>-0.215838 0.134478</leafValues></_>
<_><internalNodes>0 -1 69 1.064130e-01</internalNodes><leafValues>0.068010 -0.522707</leafValues></_>
<_><internalNodes>0 -1 70 -1.643507e-02</internalNodes><leafValues>0.313555 -0.116602</leafValues></_>
<_><internalNodes>0 -1 71 1.986983e-03</internalNodes><leafValues>-0.140358 0.215986</leafValues></_>
<_><internalNodes>0 -1 72 -1.025995e-02</internalNodes><leafValues>0.323534 -0.086366</leafValues></_>
<_><internalNodes>0 -1 73 1.893888e-02</internalNodes><leafValues>-0.199626 0.166814</leafValues></_>
<_><internalNodes>0 -1 74 -4.749111e-02</internalNodes><leafValues>0.328390 -0.100445</leafValues></_>
<_><internalNodes>0 -1 75 -1.008580e-02</internalNodes><leafValues>0.176794 -0.166612</leafValues></_>
<_><internalNodes>0 -1 76 1.986647e-01</internalNodes><leafValues>-0.081277 0.379614</leafValues></_>
<_><internalNodes>0 -1 77 7.116093e-03</internalNodes><leafValues>-0.121473 0.259314</leafValues></_>
<_><internalNodes>0 -1 78 -7.419624e-04</internalNodes><leafValues>-0.269035 0.103059</leafValues></_>
<_><internalNodes>0 -1 79 9.687838e-02</internalNodes><leafValues>0.043180 -0.581703</leafValues></_>
<_><internalNodes>0 -1 80 -1.360086e-02</internalNodes><leafValues>0.285307 -0.087406</leafValues></_>
<_><internalNodes>0 -1 81 8.635185e-03</internalNodes><leafValues>-0.125786 0.229084</leafValues></_>
<_><internalNodes>0 -1 82 8.997191e-02</internalNodes><leafValues>0.049595 -0.502064</leafValues></_>
<_><internalNodes>0 -1 83 -1.054971e-01</internalNodes><leafValues>-0.485258 0.045066</leafValues></_>
<_><internalNodes>0 -1 84 1.573196e-03</internalNodes><leafValues>-0.215733 0.106693</leafValues></_>
<_><internalNodes>0 -1 85 3.230586e-01</internalNodes><leafValues>0.024836 -0.896986</leafValues></_>
<_><internalNodes>0 -1 86 -2.639480e-02</internalNodes><leafValues>-0.542566 0.036531</leafValues></_>
<_><internalNodes>0 -1 87 -1.223936e-02</internalNodes><leafValues>0.218017 -0.102587</leafValues></_>
<_><internalNodes>0 -1 88 -3.620992e-03</internalNodes><leafValues>0.205440 -0.103341</leafValues></_>
<_><internalNodes>0 -1 89 3.292152e-03</internalNodes><leafValues>-0.107522 0.195877</leafValues></_>
<_><internalNodes>0 -1 90 1.465389e-02</internalNodes><leafValues>0.039540 -0.569288</leafValues></_>
<_><internalNodes>0 -1 91 1.046675e-02</internalNodes><leafValues>-0.070569 0.326621</leafValues></_>
<_><internalNodes>0 -1 92 -1.301181e-02</internalNodes><leafValues>0.222378 -0.105302</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.739903</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 93 -1.335529e-01</internalNodes><leafValues>0.608737 -0.139626</leafValues></_>
<_><internalNodes>0 -1 94 1.374366e-02</internalNodes><leafValues>-0.229855 0.241003</leafValues></_>
<_><internalNodes>0 -1 95 9.707844e-03</internalNodes><leafValues>0.081170 -0.602392</leafValues></_>
<_><internalNodes>0 -1 96 -1.694244e-02</internalNodes><leafValues>-0.437861 0.078229</leafValues></_>
<_><internalNodes>0 -1 97 -1.341655e-02</internalNodes><leafValues>-0.528479 0.058234</leafValues></_>
<_><internalNodes>0 -1 98 1.572016e-02</internalNodes><leafValues>-0.120392 0.285225</leafValues></_>
<_><internalNodes>0 -1 99 -3.331058e-03</internalNodes><leafValues>0.248467 -0.133917</leafValues></_>
<_><internalNodes>0 -1 100 -1.768573e-02</internalNodes><leafValues>0.209809 -0.145263</leafValues></_>
<_><internalNodes>0 -1 101 3.053293e-02</internalNodes><leafValues>-0.126742 0.319487</leafValues></_>
<_><internalNodes>0 -1 102 1.577944e-02</internalNodes><leafValues>-0.113341 0.266858</leafValues></_>
<_><internalNodes>0 -1 103 1.154471e-02</internalNodes><leafValues>-0.164545 0.215703</leafValues></_>
<_><internalNodes>0 -1 104 -3.883984e-02</internalNodes><leafValues>0.337067 -0.108585</leafValues></_>
<_><internalNodes>0 -1 105 4.574414e-03</internalNodes><leafValues>-0.222276 0.146868</leafValues></_>
<_><internalNodes>0 -1 106 2.559800e-03</internalNodes><leafValues>-0.133456 0.194726</leafValues></_>
<_><internalNodes>0 -1 107 -1.239307e-02</internalNodes><leafValues>0.333536 -0.100031</leafValues></_>
<_><internalNodes>0 -1 108 -1.055544e-02</internalNodes><leafValues>-0.518044 0.056707</leafValues></_>
<_><internalNodes>0 -1 109 -2.366506e-03</internalNodes><leafValues>-0.307491 0.086836</leafValues></_>
<_><internalNodes>0 -1 110 2.253363e-03</internalNodes><leafValues>0.085966 -0.311191</leafValues></_>
<_><internalNodes>0 -1 111 3.694930e-02</internalNodes><leafValues>0.072851 -0.330403</leafValues></_>
<_><internalNodes>0 -1 112 2.017871e-02</internalNodes><leafValues>0.083243 -0.297347</leafValues></_>
<_><internalNodes>0 -1 113 7.439622e-02</internalNodes><leafValues>0.042459 -0.570663</leafValues></_>
<_><internalNodes>0 -1 114 -8.039746e-03</internalNodes><leafValues>0.184487 -0.130050</leafValues></_>
<_><internalNodes>0 -1 115 1.806330e-01</internalNodes><leafValues>-0.075985 0.415726</leafValues></_>
<_><internalNodes>0 -1 116 -1.210995e-02</internalNodes><leafValues>0.224823 -0.131903</leafValues></_>
<_><internalNodes>0 -1 117 9.995450e-03</internalNodes><leafValues>-0.113766 0.265283</leafValues></_>
<_><internalNodes>0 -1 118 -3.607375e-02</internalNodes><leafValues>0.187275 -0.183902</leafValues></_>
<_><internalNodes>0 -1 119 -2.275669e-03</internalNodes><leafValues>-0.378803 0.072160</leafValues></_>
<_><internalNodes>0 -1 120 -9.970263e-03</internalNodes><leafValues>0.274372 -0.091073</leafValues></_>
<_><internalNodes>0 -1 121 6.330499e-03</internalNodes><leafValues>-0.095541 0.249990</leafValues></_>
<_><internalNodes>0 -1 122 5.201555e-01</internalNodes><leafValues>-0.045620 0.482219</leafValues></_>
<_><internalNodes>0 -1 123 1.024708e-02</internalNodes><leafValues>-0.155279 0.170625</leafValues></_>
<_><internalNodes>0 -1 124 -1.627799e-02</internalNodes><leafValues>0.232036 -0.110150</leafValues></_>
<_><internalNodes>0 -1 125 2.614290e-02</internalNodes><leafValues>-0.070249 0.303555</leafValues></_>
<_><internalNodes>0 -1 126 3.837340e-01</internalNodes><leafValues>-0.029536 0.742064</leafValues></_>
<_><internalNodes>0 -1 127 -8.068818e-02</internalNodes><leafValues>0.261523 -0.081665</leafValues></_>
<_><internalNodes>0 -1 128 4.390623e-03</internalNodes><leafValues>-0.096531 0.209472</leafValues></_>
<_><internalNodes>0 -1 129 4.190461e-03</internalNodes><leafValues>-0.193338 0.108756</leafValues></_>
<_><internalNodes>0 -1 130 1.388508e-03</internalNodes><leafValues>0.057017 -0.319892</leafValues></_>
<_><internalNodes>0 -1 131 -1.647464e-03</internalNodes><leafValues>-0.358374 0.059320</leafValues></_>
<_><internalNodes>0 -1 132 -6.234327e-03</internalNodes><leafValues>0.182427 -0.106904</leafValues></_>
<_><internalNodes>0 -1 133 2.884699e-02</internalNodes><leafValues>-0.074051 0.297666</leafValues></_>
<_><internalNodes>0 -1 134 -6.468877e-02</internalNodes><leafValues>-0.538543 0.045577</leafValues></_>
<_><internalNodes>0 -1 135 5.777570e-04</internalNodes><leafValues>-0.195775 0.101431</leafValues></_>
<_><internalNodes>0 -1 136 7.766465e-03</internalNodes><leafValues>-0.080935 0.242044</leafValues></_>
<_><internalNodes>0 -1 137 -1.289637e-02</internalNodes><leafValues>0.319552 -0.072344</leafValues></_>
<_><internalNodes>0 -1 138 1.025034e-01</internalNodes><leafValues>0.042203 -0.551773</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.708706</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 139 -1.368036e-01</internalNodes><leafValues>0.465257 -0.131343</leafValues></_>
<_><internalNodes>0 -1 140 -1.356020e-03</internalNodes><leafValues>-0.689892 0.090189</leafValues></_>
<_><internalNodes>0 -1 141 6.493288e-02</internalNodes><leafValues>-0.254534 0.178551</leafValues></_>
<_><internalNodes>0 -1 142 -6.418835e-03</internalNodes><leafValues>0.231995 -0.189986</leafValues></_>
<_><internalNodes>0 -1 143 4.020009e-02</internalNodes><leafValues>-0.179987 0.237828</leafValues></_>
<_><internalNodes>0 -1 144 1.397162e-02</internalNodes><leafValues>-0.101320 0.358771</leafValues></_>
<_><internalNodes>0 -1 145 -1.161292e-02</internalNodes><leafValues>0.370529 -0.119730</leafValues></_>
<_><internalNodes>0 -1 146 -1.979881e-01</internalNodes><leafValues>0.364825 -0.077318</leafValues></_>
<_><internalNodes>0 -1 147 -3.355905e-02</internalNodes><leafValues>0.265077 -0.146529</leafValues></_>
<_><internalNodes>0 -1 148 -5.834072e-03</internalNodes><leafValues>0.267534 -0.099962</leafValues></_>
<_><internalNodes>0 -1 149 -4.900299e-02</internalNodes><leafValues>0.520637 -0.054709</leafValues></_>
<_><internalNodes>0 -1 150 1.201294e-03</internalNodes><leafValues>0.067094 -0.434393</leafValues></_>
<_><internalNodes>0 -1 151 1.406046e-01</internalNodes><leafValues>-0.087913 0.333943</leafValues></_>
<_><internalNodes>0 -1 152 -4.478745e-03</internalNodes><leafValues>0.279815 -0.111524</leafValues></_>
<_><internalNodes>0 -1 153 -5.104580e-03</internalNodes><leafValues>0.178973 -0.152066</leafValues></_>
<_><internalNodes>0 -1 154 1.240676e-02</internalNodes><leafValues>-0.104093 0.261767</leafValues></_>
<_><internalNodes>0 -1 155 -9.126629e-03</internalNodes><leafValues>0.236145 -0.160861</leafValues></_>
<_><internalNodes>0 -1 156 1.318046e-01</internalNodes><leafValues>-0.058481 0.417547</leafValues></_>
<_><internalNodes>0 -1 157 1.377486e-02</internalNodes><leafValues>0.043365 -0.564246</leafValues></_>
<_><internalNodes>0 -1 158 2.381782e-03</internalNodes><leafValues>-0.114766 0.192872</leafValues></_>
<_><internalNodes>0 -1 159 3.581806e-02</internalNodes><leafValues>-0.093967 0.238963</leafValues></_>
<_><internalNodes>0 -1 160 -3.602612e-03</internalNodes><leafValues>0.145294 -0.180863</leafValues></_>
<_><internalNodes>0 -1 161 -2.066875e-02</internalNodes><leafValues>-0.448078 0.049648</leafValues></_>
<_><internalNodes>0 -1 162 4.868628e-03</internalNodes><leafValues>-0.121786 0.182157</leafValues></_>
<_><internalNodes>0 -1 163 -3.450675e-02</internalNodes><leafValues>0.281732 -0.097658</leafValues></_>
<_><internalNodes>0 -1 164 1.091590e-03</internalNodes><leafValues>-0.114952 0.202335</leafValues></_>
<_><internalNodes>0 -1 165 1.731090e-02</internalNodes><leafValues>-0.067302 0.332548</leafValues></_>
<_><internalNodes>0 -1 166 -2.835308e-01</internalNodes><leafValues>0.406826 -0.048118</leafValues></_>
<_><internalNodes>0 -1 167 5.170168e-02</internalNodes><leafValues>0.036374 -0.609252</leafValues></_>
<_><internalNodes>0 -1 168 5.614251e-03</internalNodes><leafValues>-0.185896 0.120593</leafValues></_>
<_><internalNodes>0 -1 169 4.309393e-02</internalNodes><leafValues>0.049311 -0.433840</leafValues></_>
<_><internalNodes>0 -1 170 1.860699e-02</internalNodes><leafValues>-0.072317 0.286612</leafValues></_>
<_><internalNodes>0 -1 171 -3.213374e-02</internalNodes><leafValues>-0.597007 0.034473</leafValues></_>
<_><internalNodes>0 -1 172 3.120084e-01</internalNodes><leafValues>-0.055617 0.377584</leafValues></_>
<_><internalNodes>0 -1 173 7.942732e-03</internalNodes><leafValues>-0.174627 0.140500</leafValues></_>
<_><internalNodes>0 -1 174 2.552863e-01</internalNodes><leafValues>0.039888 -0.584472</leafValues></_>
<_><internalNodes>0 -1 175 1.101415e-02</internalNodes><leafValues>0.061341 -0.310661</leafValues></_>
<_><internalNodes>0 -1 176 1.744470e-03</internalNodes><leafValues>0.046206 -0.405027</leafValues></_>
<_><internalNodes>0 -1 177 1.452355e-03</internalNodes><leafValues>-0.069578 0.247209</leafValues></_>
<_><internalNodes>0 -1 178 -8.476127e-03</internalNodes><leafValues>0.168282 -0.113995</leafValues></_>
<_><internalNodes>0 -1 179 3.351286e-02</internalNodes><leafValues>0.025264 -0.680171</leafValues></_>
<_><internalNodes>0 -1 180 1.751681e-03</internalNodes><leafValues>-0.087758 0.188618</leafValues></_>
<_><internalNodes>0 -1 181 4.919804e-03</internalNodes><leafValues>-0.141961 0.135129</leafValues></_>
<_><internalNodes>0 -1 182 1.734188e-02</internalNodes><leafValues>-0.080468 0.236480</leafValues></_>
<_><internalNodes>0 -1 183 -4.874885e-02</internalNodes><leafValues>0.412552 -0.048324</leafValues></_>
<_><internalNodes>0 -1 184 2.804028e-03</internalNodes><leafValues>-0.109250 0.156806</leafValues></_>
<_><internalNodes>0 -1 185 8.837487e-03</internalNodes><leafValues>-0.124497 0.137582</leafValues></_>
<_><internalNodes>0 -1 186 9.758018e-04</internalNodes><leafValues>0.070382 -0.272167</leafValues></_>
<_><internalNodes>0 -1 187 -7.799083e-02</internalNodes><leafValues>-0.432534 0.038544</leafValues></_>
<_><internalNodes>0 -1 188 -2.914496e-03</internalNodes><leafValues>0.275502 -0.055870</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.655296</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 189 -3.615700e-01</internalNodes><leafValues>0.413327 -0.133043</leafValues></_>
<_><internalNodes>0 -1 190 2.541964e-03</internalNodes><leafValues>0.106031 -0.307233</leafValues></_>
<_><internalNodes>0 -1 191 2.197060e-02</internalNodes><leafValues>0.038995 -0.692291</leafValues></_>
<_><internalNodes>0 -1 192 -5.267300e-02</internalNodes><leafValues>0.217532 -0.126547</leafValues></_>
<_><internalNodes>0 -1 193 1.848065e-01</internalNodes><leafValues>-0.109215 0.296117</leafValues></_>
<_><internalNodes>0 -1 194 8.582838e-03</internalNodes><leafValues>-0.180489 0.149483</leafValues></_>
<_><internalNodes>0 -1 195 8.453773e-02</internalNodes><leafValues>-0.086330 0.299551</leafValues></_>
<_><internalNodes>0 -1 196 -1.738701e-03</internalNodes><leafValues>-0.365689 0.072653</leafValues></_>
<_><internalNodes>0 -1 197 1.673820e-03</internalNodes><leafValues>0.083924 -0.372617</leafValues></_>
<_><internalNodes>0 -1 198 -1.767697e-03</internalNodes><leafValues>0.152853 -0.136928</leafValues></_>
<_><internalNodes>0 -1 199 1.314097e-02</internalNodes><leafValues>-0.058723 0.425030</leafValues></_>
<_><internalNodes>0 -1 200 5.716437e-03</internalNodes><leafValues>-0.166568 0.130805</leafValues></_>
<_><internalNodes>0 -1 201 5.920709e-02</internalNodes><leafValues>-0.064953 0.341644</leafValues></_>
<_><internalNodes>0 -1 202 3.357161e-03</internalNodes><leafValues>-0.142117 0.174081</leafValues></_>
<_><internalNodes>0 -1 203 -4.947078e-03</internalNodes><leafValues>-0.429402 0.055231</leafValues></_>
<_><internalNodes>0 -1 204 -1.856631e-02</internalNodes><leafValues>-0.608945 0.029382</leafValues></_>
<_><internalNodes>0 -1 205 3.072738e-02</internalNodes><leafValues>0.056518 -0.313859</leafValues></_>
<_><internalNodes>0 -1 206 -5.537609e-03</internalNodes><leafValues>-0.311922 0.068020</leafValues></_>
<_><internalNodes>0 -1 207 -8.557959e-03</internalNodes><leafValues>0.119400 -0.149278</leafValues></_>
<_><internalNodes>0 -1 208 -2.196304e-03</internalNodes><leafValues>0.121532 -0.162681</leafValues></_>
<_><internalNodes>0 -1 209 -1.227449e-02</internalNodes><leafValues>0.218144 -0.082975</leafValues></_>
<_><internalNodes>0 -1 210 9.231204e-03</internalNodes><leafValues>-0.116907 0.218008</leafValues></_>
<_><internalNodes>0 -1 211 -7.442037e-03</internalNodes><leafValues>-0.248245 0.081649</leafValues></_>
<_><internalNodes>0 -1 212 1.576565e-02</internalNodes><leafValues>0.050978 -0.386573</leafValues></_>
<_><internalNodes>0 -1 213 -1.171485e-02</internalNodes><leafValues>0.170735 -0.110675</leafValues></_>
<_><internalNodes>0 -1 214 1.333470e-02</internalNodes><leafValues>-0.083257 0.228152</leafValues></_>
<_><internalNodes>0 -1 215 4.864514e-03</internalNodes><leafValues>0.037655 -0.474286</leafValues></_>
<_><internalNodes>0 -1 216 2.402368e-01</internalNodes><leafValues>0.036015 -0.444135</leafValues></_>
<_><internalNodes>0 -1 217 -2.029623e-02</internalNodes><leafValues>0.247212 -0.067442</leafValues></_>
<_><internalNodes>0 -1 218 -8.186691e-03</internalNodes><leafValues>0.225032 -0.104341</leafValues></_>
<_><internalNodes>0 -1 219 4.528403e-03</internalNodes><leafValues>-0.114020 0.162992</leafValues></_>
<_><internalNodes>0 -1 220 -3.339247e-03</internalNodes><leafValues>-0.298118 0.060733</leafValues></_>
<_><internalNodes>0 -1 221 -4.191040e-03</internalNodes><leafValues>-0.395361 0.040670</leafValues></_>
<_><internalNodes>0 -1 222 2.725725e-01</internalNodes><leafValues>-0.032546 0.559410</leafValues></_>
<_><internalNodes>0 -1 223 1.999139e-02</internalNodes><leafValues>-0.158818 0.125280</leafValues></_>
<_><internalNodes>0 -1 224 9.257204e-03</internalNodes><leafValues>-0.083458 0.225759</leafValues></_>
<_><internalNodes>0 -1 225 2.502775e-03</internalNodes><leafValues>0.060260 -0.330029</leafValues></_>
<_><internalNodes>0 -1 226 -7.482131e-03</internalNodes><leafValues>0.260013 -0.066808</leafValues></_>
<_><internalNodes>0 -1 227 4.015518e-03</internalNodes><leafValues>-0.132525 0.142135</leafValues></_>
<_><internalNodes>0 -1 228 -1.083144e-02</internalNodes><leafValues>0.147954 -0.103959</leafValues></_>
<_><internalNodes>0 -1 229 -6.639737e-02</internalNodes><leafValues>0.310388 -0.048903</leafValues></_>
<_><internalNodes>0 -1 230 2.593051e-01</internalNodes><leafValues>0.027349 -0.690652</leafValues></_>
<_><internalNodes>0 -1 231 -3.910382e-02</internalNodes><leafValues>0.098663 -0.166298</leafValues></_>
<_><internalNodes>0 -1 232 -8.460398e-03</internalNodes><leafValues>0.188183 -0.093725</leafValues></_>
<_><internalNodes>0 -1 233 -2.190168e-02</internalNodes><leafValues>-0.640399 0.027776</leafValues></_>
<_><internalNodes>0 -1 234 -2.059297e-02</internalNodes><leafValues>-0.185023 0.085932</leafValues></_>
<_><internalNodes>0 -1 235 5.706671e-02</internalNodes><leafValues>0.042817 -0.391632</leafValues></_>
<_><internalNodes>0 -1 236 1.013283e-02</internalNodes><leafValues>-0.134159 0.129720</leafValues></_>
<_><internalNodes>0 -1 237 -1.060031e-02</internalNodes><leafValues>-0.701415 0.024362</leafValues></_>
<_><internalNodes>0 -1 238 -2.579122e-03</internalNodes><leafValues>-0.220576 0.067058</leafValues></_>
<_><internalNodes>0 -1 239 1.333131e-03</internalNodes><leafValues>-0.094287 0.171635</leafValues></_>
<_><internalNodes>0 -1 240 8.723704e-03</internalNodes><leafValues>-0.086023 0.210931</leafValues></_>
<_><internalNodes>0 -1 241 1.183886e-02</internalNodes><leafValues>0.059857 -0.259984</leafValues></_>
<_><internalNodes>0 -1 242 -3.129580e-03</internalNodes><leafValues>0.182259 -0.082286</leafValues></_>
<_><internalNodes>0 -1 243 2.073745e-03</internalNodes><leafValues>0.067824 -0.215314</leafValues></_>
<_><internalNodes>0 -1 244 -5.544894e-02</internalNodes><leafValues>-0.682735 0.019914</leafValues></_>
<_><internalNodes>0 -1 245 -2.564524e-02</internalNodes><leafValues>0.146971 -0.094029</leafValues></_>
<_><internalNodes>0 -1 246 6.732085e-03</internalNodes><leafValues>-0.073773 0.196679</leafValues></_>
<_><internalNodes>0 -1 247 -6.507489e-03</internalNodes><leafValues>-0.250371 0.059210</leafValues></_>
<_><internalNodes>0 -1 248 -1.161763e-02</internalNodes><leafValues>-0.628407 0.022479</leafValues></_>
<_><internalNodes>0 -1 249 2.980880e-02</internalNodes><leafValues>0.030208 -0.393192</leafValues></_>
<_><internalNodes>0 -1 250 6.005645e-03</internalNodes><leafValues>0.047346 -0.264190</leafValues></_>
<_><internalNodes>0 -1 251 1.079742e-02</internalNodes><leafValues>-0.092069 0.137307</leafValues></_>
<_><internalNodes>0 -1 252 -2.726648e-02</internalNodes><leafValues>0.239950 -0.076341</leafValues></_>
<_><internalNodes>0 -1 253 3.127674e-03</internalNodes><leafValues>-0.136673 0.102653</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.741736</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 254 -9.712614e-02</internalNodes><leafValues>0.541691 -0.105152</leafValues></_>
<_><internalNodes>0 -1 255 1.042957e-03</internalNodes><leafValues>0.106919 -0.416616</leafValues></_>
<_><internalNodes>0 -1 256 -1.242487e-02</internalNodes><leafValues>0.141831 -0.239055</leafValues></_>
<_><internalNodes>0 -1 257 2.426749e-01</internalNodes><leafValues>-0.079422 0.443821</leafValues></_>
<_><internalNodes>0 -1 258 -7.232003e-03</internalNodes><leafValues>-0.540325 0.059414</leafValues></_>
<_><internalNodes>0 -1 259 1.840752e-02</internalNodes><leafValues>-0.240205 0.116555</leafValues></_>
<_><internalNodes>0 -1 260 1.132396e-01</internalNodes><leafValues>-0.158570 0.178924</leafValues></_>
<_><internalNodes>0 -1 261 4.731886e-02</internalNodes><leafValues>-0.056770 0.444330</leafValues></_>
<_><internalNodes>0 -1 262 -6.786535e-03</internalNodes><leafValues>-0.573238 0.054653</leafValues></_>
<_><internalNodes>0 -1 263 1.549988e-02</internalNodes><leafValues>-0.149382 0.154632</leafValues></_>
<_><internalNodes>0 -1 264 -1.273627e-01</internalNodes><leafValues>0.413324 -0.051667</leafValues></_>
<_><internalNodes>0 -1 265 -7.260279e-03</internalNodes><leafValues>0.131585 -0.165489</leafValues></_>
<_><internalNodes>0 -1 266 5.673327e-03</internalNodes><leafValues>0.023395 -0.834663</leafValues></_>
<_><internalNodes>0 -1 267 1.713686e-02</internalNodes><leafValues>-0.093751 0.221711</leafValues></_>
<_><internalNodes>0 -1 268 3.375458e-03</internalNodes><leafValues>0.044680 -0.414355</leafValues></_>
<_><internalNodes>0 -1 269 2.531520e-01</internalNodes><leafValues>-0.046956 0.384195</leafValues></_>
<_><internalNodes>0 -1 270 -8.728217e-04</internalNodes><leafValues>-0.248907 0.072993</leafValues></_>
<_><internalNodes>0 -1 271 1.502574e-02</internalNodes><leafValues>0.032342 -0.501718</leafValues></_>
<_><internalNodes>0 -1 272 1.030485e-02</internalNodes><leafValues>-0.097095 0.185112</leafValues></_>
<_><internalNodes>0 -1 273 -9.326347e-03</internalNodes><leafValues>0.189700 -0.099228</leafValues></_>
<_><internalNodes>0 -1 274 1.671495e-02</internalNodes><leafValues>0.023346 -0.805733</leafValues></_>
<_><internalNodes>0 -1 275 1.102932e-02</internalNodes><leafValues>0.047742 -0.311413</leafValues></_>
<_><internalNodes>0 -1 276 2.325038e-03</internalNodes><leafValues>-0.100336 0.173259</leafValues></_>
<_><internalNodes>0 -1 277 -1.530593e-02</internalNodes><leafValues>-0.388059 0.042643</leafValues></_>
<_><internalNodes>0 -1 278 6.477549e-04</internalNodes><leafValues>0.076266 -0.187364</leafValues></_>
<_><internalNodes>0 -1 279 -1.244325e-02</internalNodes><leafValues>0.173301 -0.085720</leafValues></_>
<_><internalNodes>0 -1 280 -5.566911e-02</internalNodes><leafValues>-0.457168 0.035508</leafValues></_>
<_><internalNodes>0 -1 281 -1.185164e-03</internalNodes><leafValues>0.106314 -0.160740</leafValues></_>
<_><internalNodes>0 -1 282 -4.430686e-03</internalNodes><leafValues>0.194718 -0.072592</leafValues></_>
<_><internalNodes>0 -1 283 4.719052e-03</internalNodes><leafValues>-0.147709 0.115990</leafValues></_>
<_><internalNodes>0 -1 284 6.194009e-03</internalNodes><leafValues>-0.079868 0.196092</leafValues></_>
<_><internalNodes>0 -1 285 2.686701e-02</internalNodes><leafValues>-0.086180 0.174392</leafValues></_>
<_><internalNodes>0 -1 286 3.839118e-03</internalNodes><leafValues>0.061116 -0.247622</leafValues></_>
<_><internalNodes>0 -1 287 -7.203070e-03</internalNodes><leafValues>0.221339 -0.066757</leafValues></_>
<_><internalNodes>0 -1 288 5.230999e-03</internalNodes><leafValues>0.073646 -0.195703</leafValues></_>
<_><internalNodes>0 -1 289 -4.435786e-03</internalNodes><leafValues>-0.369018 0.035674</leafValues></_>
<_><internalNodes>0 -1 290 -5.038553e-03</internalNodes><leafValues>-0.268563 0.047843</leafValues></_>
<_><internalNodes>0 -1 291 6.161730e-03</internalNodes><leafValues>0.048081 -0.300384</leafValues></_>
<_><internalNodes>0 -1 292 4.017442e-03</internalNodes><leafValues>-0.069966 0.212039</leafValues></_>
<_><internalNodes>0 -1 293 4.412701e-02</internalNodes><leafValues>0.029335 -0.427345</leafValues></_>
<_><internalNodes>0 -1 294 -1.414079e-01</internalNodes><leafValues>0.332996 -0.041658</leafValues></_>
<_><internalNodes>0 -1 295 -6.901526e-03</internalNodes><leafValues>0.151917 -0.099540</leafValues></_>
<_><internalNodes>0 -1 296 1.416287e-02</internalNodes><leafValues>-0.064430 0.197712</leafValues></_>
<_><internalNodes>0 -1 297 5.359119e-04</internalNodes><leafValues>-0.159967 0.078870</leafValues></_>
<_><internalNodes>0 -1 298 7.154692e-03</internalNodes><leafValues>-0.119197 0.123815</leafValues></_>
<_><internalNodes>0 -1 299 -9.651544e-02</internalNodes><leafValues>0.137052 -0.113297</leafValues></_>
<_><internalNodes>0 -1 300 4.521713e-02</internalNodes><leafValues>-0.036371 0.358266</leafValues></_>
<_><internalNodes>0 -1 301 3.515987e-03</internalNodes><leafValues>0.028826 -0.473826</leafValues></_>
<_><internalNodes>0 -1 302 -5.662215e-03</internalNodes><leafValues>0.131547 -0.102234</leafValues></_>
<_><internalNodes>0 -1 303 -2.597083e-02</internalNodes><leafValues>0.251411 -0.050722</leafValues></_>
<_><internalNodes>0 -1 304 6.816172e-02</internalNodes><leafValues>0.032089 -0.409984</leafValues></_>
<_><internalNodes>0 -1 305 1.662675e-02</internalNodes><leafValues>-0.044995 0.276292</leafValues></_>
<_><internalNodes>0 -1 306 -4.615528e-04</internalNodes><leafValues>-0.186952 0.066448</leafValues></_>
<_><internalNodes>0 -1 307 5.608060e-01</internalNodes><leafValues>0.020195 -0.570087</leafValues></_>
<_><internalNodes>0 -1 308 -1.926073e-02</internalNodes><leafValues>-0.264059 0.040598</leafValues></_>
<_><internalNodes>0 -1 309 5.508066e-04</internalNodes><leafValues>-0.093939 0.130664</leafValues></_>
<_><internalNodes>0 -1 310 -2.478572e-03</internalNodes><leafValues>0.120600 -0.094045</leafValues></_>
<_><internalNodes>0 -1 311 3.181483e-03</internalNodes><leafValues>-0.143189 0.086536</leafValues></_>
<_><internalNodes>0 -1 312 -1.801814e-02</internalNodes><leafValues>0.198424 -0.058812</leafValues></_>
<_><internalNodes>0 -1 313 -4.104307e-02</internalNodes><leafValues>-0.612504 0.021516</leafValues></_>
<_><internalNodes>0 -1 314 1.903886e-02</internalNodes><leafValues>-0.104964 0.121073</leafValues></_>
<_><internalNodes>0 -1 315 3.593609e-02</internalNodes><leafValues>-0.057068 0.223786</leafValues></_>
<_><internalNodes>0 -1 316 -2.673117e-03</internalNodes><leafValues>0.096364 -0.119445</leafValues></_>
<_><internalNodes>0 -1 317 -1.328500e-03</internalNodes><leafValues>0.112516 -0.096669</leafValues></_>
<_><internalNodes>0 -1 318 2.831908e-01</internalNodes><leafValues>-0.028636 0.388847</leafValues></_>
<_><internalNodes>0 -1 319 1.028346e-02</internalNodes><leafValues>0.032698 -0.338680</leafValues></_>
<_><internalNodes>0 -1 320 -2.768877e-03</internalNodes><leafValues>0.149852 -0.078398</leafValues></_>
<_><internalNodes>0 -1 321 -3.757479e-02</internalNodes><leafValues>0.239674 -0.059738</leafValues></_>
<_><internalNodes>0 -1 322 -8.300104e-02</internalNodes><leafValues>-0.464226 0.028035</leafValues></_>
<_><internalNodes>0 -1 323 -4.614859e-03</internalNodes><leafValues>0.135242 -0.096556</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.745417</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 324 6.677603e-02</internalNodes><leafValues>-0.193078 0.287236</leafValues></_>
<_><internalNodes>0 -1 325 1.069962e-02</internalNodes><leafValues>0.074103 -0.521387</leafValues></_>
<_><internalNodes>0 -1 326 -1.079722e-03</internalNodes><leafValues>-0.418701 0.076542</leafValues></_>
<_><internalNodes>0 -1 327 -1.169478e-02</internalNodes><leafValues>0.193360 -0.192861</leafValues></_>
<_><internalNodes>0 -1 328 7.659847e-03</internalNodes><leafValues>0.044623 -0.706261</leafValues></_>
<_><internalNodes>0 -1 329 -2.303488e-01</internalNodes><leafValues>0.281827 -0.100084</leafValues></_>
<_><internalNodes>0 -1 330 1.118749e-02</internalNodes><leafValues>0.065923 -0.340138</leafValues></_>
<_><internalNodes>0 -1 331 1.002338e-03</internalNodes><leafValues>-0.174881 0.121503</leafValues></_>
<_><internalNodes>0 -1 332 1.159686e-03</internalNodes><leafValues>0.071291 -0.281233</leafValues></_>
<_><internalNodes>0 -1 333 -8.278647e-02</internalNodes><leafValues>-0.501441 0.035390</leafValues></_>
<_><internalNodes>0 -1 334 7.754434e-03</internalNodes><leafValues>0.041972 -0.383565</leafValues></_>
<_><internalNodes>0 -1 335 5.375837e-03</internalNodes><leafValues>-0.138648 0.119219</leafValues></_>
<_><internalNodes>0 -1 336 1.824538e-01</internalNodes><leafValues>-0.061619 0.338256</leafValues></_>
<_><internalNodes>0 -1 337 -1.589889e-02</internalNodes><leafValues>0.139352 -0.163044</leafValues></_>
<_><internalNodes>0 -1 338 2.262753e-01</internalNodes><leafValues>-0.059765 0.361988</leafValues></_>
<_><internalNodes>0 -1 339 3.040170e-02</internalNodes><leafValues>-0.069648 0.258164</leafValues></_>
<_><internalNodes>0 -1 340 -8.113712e-03</internalNodes><leafValues>0.147221 -0.164993</leafValues></_>
<_><internalNodes>0 -1 341 -2.041670e-02</internalNodes><leafValues>-0.382174 0.038847</leafValues></_>
<_><internalNodes>0 -1 342 2.568098e-03</internalNodes><leafValues>-0.084478 0.175238</leafValues></_>
<_><internalNodes>0 -1 343 -1.931888e-03</internalNodes><leafValues>0.206781 -0.086821</leafValues></_>
<_><internalNodes>0 -1 344 9.036119e-03</internalNodes><leafValues>0.031138 -0.507807</leafValues></_>
<_><internalNodes>0 -1 345 1.713519e-03</internalNodes><leafValues>0.038802 -0.341094</leafValues></_>
<_><internalNodes>0 -1 346 -6.807652e-02</internalNodes><leafValues>0.311767 -0.048984</leafValues></_>
<_><internalNodes>0 -1 347 9.915508e-03</internalNodes><leafValues>-0.108662 0.158734</leafValues></_>
<_><internalNodes>0 -1 348 1.324489e-01</internalNodes><leafValues>-0.061125 0.304436</leafValues></_>
<_><internalNodes>0 -1 349 1.394145e-02</internalNodes><leafValues>-0.060052 0.239489</leafValues></_>
<_><internalNodes>0 -1 350 4.747260e-02</internalNodes><leafValues>0.029976 -0.520217</leafValues></_>
<_><internalNodes>0 -1 351 1.448333e-01</internalNodes><leafValues>-0.046463 0.333937</leafValues></_>
<_><internalNodes>0 -1 352 -9.631844e-03</internalNodes><leafValues>0.252388 -0.059092</leafValues></_>
<_><internalNodes>0 -1 353 7.167574e-03</internalNodes><leafValues>-0.106932 0.148077</leafValues></_>
<_><internalNodes>0 -1 354 -9.233311e-02</internalNodes><leafValues>0.539154 -0.031540</leafValues></_>
<_><internalNodes>0 -1 355 3.649928e-02</internalNodes><leafValues>-0.115556 0.131316</leafValues></_>
<_><internalNodes>0 -1 356 -2.679102e-03</internalNodes><leafValues>0.184208 -0.075405</leafValues></_>
<_><internalNodes>0 -1 357 -8.222615e-03</internalNodes><leafValues>0.156050 -0.099971</leafValues></_>
<_><internalNodes>0 -1 358 -4.863852e-03</internalNodes><leafValues>0.206135 -0.075295</leafValues></_>
<_><internalNodes>0 -1 359 -1.439166e-03</internalNodes><leafValues>-0.206496 0.075375</leafValues></_>
<_><internalNodes>0 -1 360 9.301746e-04</internalNodes><leafValues>0.093781 -0.219954</leafValues></_>
<_><internalNodes>0 -1 361 3.590670e-03</internalNodes><leafValues>-0.128856 0.126275</leafValues></_>
<_><internalNodes>0 -1 362 -2.648821e-01</internalNodes><leafValues>0.599182 -0.022683</leafValues></_>
<_><internalNodes>0 -1 363 1.123071e-02</internalNodes><leafValues>0.031276 -0.466568</leafValues></_>
<_><internalNodes>0 -1 364 -1.215853e-01</internalNodes><leafValues>-0.679712 0.016110</leafValues></_>
<_><internalNodes>0 -1 365 4.060669e-03</internalNodes><leafValues>-0.049620 0.257519</leafValues></_>
<_><internalNodes>0 -1 366 -2.121055e-03</internalNodes><leafValues>-0.344159 0.037859</leafValues></_>
<_><internalNodes>0 -1 367 9.544260e-03</internalNodes><leafValues>-0.150638 0.086590</leafValues></_>
<_><internalNodes>0 -1 368 -3.490730e-03</internalNodes><leafValues>0.136963 -0.122651</leafValues></_>
<_><internalNodes>0 -1 369 1.009451e-02</internalNodes><leafValues>-0.058033 0.225537</leafValues></_>
<_><internalNodes>0 -1 370 -1.489435e-02</internalNodes><leafValues>-0.589427 0.021062</leafValues></_>
<_><internalNodes>0 -1 371 4.832111e-03</internalNodes><leafValues>-0.076824 0.161779</leafValues></_>
<_><internalNodes>0 -1 372 1.783274e-02</internalNodes><leafValues>-0.070947 0.164070</leafValues></_>
<_><internalNodes>0 -1 373 3.434187e-04</internalNodes><leafValues>0.072779 -0.166965</leafValues></_>
<_><internalNodes>0 -1 374 -3.062034e-02</internalNodes><leafValues>-0.536291 0.022307</leafValues></_>
<_><internalNodes>0 -1 375 2.313087e-03</internalNodes><leafValues>-0.083345 0.143084</leafValues></_>
<_><internalNodes>0 -1 376 -1.294264e-01</internalNodes><leafValues>0.473766 -0.025308</leafValues></_>
<_><internalNodes>0 -1 377 -1.231049e-02</internalNodes><leafValues>0.160853 -0.073227</leafValues></_>
<_><internalNodes>0 -1 378 -4.345528e-02</internalNodes><leafValues>-0.708956 0.019701</leafValues></_>
<_><internalNodes>0 -1 379 -1.765996e-02</internalNodes><leafValues>-0.667852 0.014950</leafValues></_>
<_><internalNodes>0 -1 380 1.391963e-02</internalNodes><leafValues>-0.072579 0.160153</leafValues></_>
<_><internalNodes>0 -1 381 -8.285619e-03</internalNodes><leafValues>0.176446 -0.085950</leafValues></_>
<_><internalNodes>0 -1 382 -2.604520e-03</internalNodes><leafValues>-0.132066 0.088060</leafValues></_>
<_><internalNodes>0 -1 383 2.323030e-03</internalNodes><leafValues>0.036808 -0.326949</leafValues></_>
<_><internalNodes>0 -1 384 -3.117522e-01</internalNodes><leafValues>0.570861 -0.021647</leafValues></_>
<_><internalNodes>0 -1 385 3.131036e-03</internalNodes><leafValues>-0.100296 0.117985</leafValues></_>
<_><internalNodes>0 -1 386 -6.666466e-01</internalNodes><leafValues>0.531133 -0.020035</leafValues></_>
<_><internalNodes>0 -1 387 5.802295e-02</internalNodes><leafValues>-0.050098 0.217304</leafValues></_>
<_><internalNodes>0 -1 388 4.627764e-03</internalNodes><leafValues>-0.116319 0.128269</leafValues></_>
<_><internalNodes>0 -1 389 3.888777e-03</internalNodes><leafValues>-0.119028 0.104249</leafValues></_>
<_><internalNodes>0 -1 390 6.262304e-02</internalNodes><leafValues>0.017962 -0.563770</leafValues></_>
<_><internalNodes>0 -1 391 1.940070e-03</internalNodes><leafValues>0.049977 -0.201096</leafValues></_>
<_><internalNodes>0 -1 392 -6.376519e-02</internalNodes><leafValues>-0.594390 0.016811</leafValues></_>
<_><internalNodes>0 -1 393 1.571855e-01</internalNodes><leafValues>0.039291 -0.255544</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.699314</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 394 7.346862e-03</internalNodes><leafValues>-0.218525 0.235400</leafValues></_>
<_><internalNodes>0 -1 395 -2.408520e-01</internalNodes><leafValues>0.441219 -0.108713</leafValues></_>
<_><internalNodes>0 -1 396 1.716370e-03</internalNodes><leafValues>0.053139 -0.681994</leafValues></_>
<_><internalNodes>0 -1 397 -7.776267e-04</internalNodes><leafValues>-0.362321 0.078755</leafValues></_>
<_><internalNodes>0 -1 398 -3.119689e-03</internalNodes><leafValues>-0.485353 0.041902</leafValues></_>
<_><internalNodes>0 -1 399 2.136651e-03</internalNodes><leafValues>-0.196952 0.105500</leafValues></_>
<_><internalNodes>0 -1 400 1.563586e-02</internalNodes><leafValues>-0.178835 0.127473</leafValues></_>
<_><internalNodes>0 -1 401 -1.724331e-02</internalNodes><leafValues>0.367340 -0.061755</leafValues></_>
<_><internalNodes>0 -1 402 2.243677e-03</internalNodes><leafValues>0.065206 -0.293276</leafValues></_>
<_><internalNodes>0 -1 403 -2.033641e-03</internalNodes><leafValues>-0.316025 0.082316</leafValues></_>
<_><internalNodes>0 -1 404 -4.225750e-02</internalNodes><leafValues>-0.425170 0.042796</leafValues></_>
<_><internalNodes>0 -1 405 5.662030e-03</internalNodes><leafValues>-0.115779 0.144679</leafValues></_>
<_><internalNodes>0 -1 406 -8.784331e-03</internalNodes><leafValues>0.293569 -0.105039</leafValues></_>
<_><internalNodes>0 -1 407 -4.333478e-02</internalNodes><leafValues>0.120400 -0.160384</leafValues></_>
<_><internalNodes>0 -1 408 2.689086e-02</internalNodes><leafValues>-0.036281 0.447226</leafValues></_>
<_><internalNodes>0 -1 409 -3.038532e-01</internalNodes><leafValues>0.569309 -0.027006</leafValues></_>
<_><internalNodes>0 -1 410 1.187820e-02</internalNodes><leafValues>0.042269 -0.384944</leafValues></_>
<_><internalNodes>0 -1 411 -8.619989e-02</internalNodes><leafValues>-0.479764 0.030965</leafValues></_>
<_><internalNodes>0 -1 412 -3.611467e-02</internalNodes><leafValues>-0.351969 0.040930</leafValues></_>
<_><internalNodes>0 -1 413 2.902240e-02</internalNodes><leafValues>-0.046214 0.382389</leafValues></_>
<_><internalNodes>0 -1 414 -5.624859e-03</internalNodes><leafValues>0.208134 -0.078935</leafValues></_>
<_><internalNodes>0 -1 415 -2.515420e-02</internalNodes><leafValues>0.108401 -0.149239</leafValues></_>
<_><internalNodes>0 -1 416 -6.959030e-03</internalNodes><leafValues>0.233780 -0.068938</leafValues></_>
<_><internalNodes>0 -1 417 -1.037802e-02</internalNodes><leafValues>-0.308792 0.049809</leafValues></_>
<_><internalNodes>0 -1 418 9.890897e-04</internalNodes><leafValues>-0.087369 0.172370</leafValues></_>
<_><internalNodes>0 -1 419 -1.243579e-02</internalNodes><leafValues>0.213631 -0.072189</leafValues></_>
<_><internalNodes>0 -1 420 1.425389e-02</internalNodes><leafValues>0.033305 -0.442366</leafValues></_>
<_><internalNodes>0 -1 421 -1.070332e-01</internalNodes><leafValues>-0.164545 0.091914</leafValues></_>
<_><internalNodes>0 -1 422 5.305417e-03</internalNodes><leafValues>0.035868 -0.378845</leafValues></_>
<_><internalNodes>0 -1 423 1.320062e-02</internalNodes><leafValues>-0.140847 0.107999</leafValues></_>
<_><internalNodes>0 -1 424 -1.557383e-02</internalNodes><leafValues>-0.196005 0.082541</leafValues></_>
<_><internalNodes>0 -1 425 -1.873610e-02</internalNodes><leafValues>0.249882 -0.057105</leafValues></_>
<_><internalNodes>0 -1 426 -5.933321e-01</internalNodes><leafValues>0.591233 -0.023553</leafValues></_>
<_><internalNodes>0 -1 427 -1.788599e-01</internalNodes><leafValues>0.528354 -0.020473</leafValues></_>
<_><internalNodes>0 -1 428 3.779356e-01</internalNodes><leafValues>-0.036738 0.350940</leafValues></_>
<_><internalNodes>0 -1 429 -7.894735e-02</internalNodes><leafValues>-0.472825 0.031778</leafValues></_>
<_><internalNodes>0 -1 430 1.021273e-01</internalNodes><leafValues>0.025084 -0.433437</leafValues></_>
<_><internalNodes>0 -1 431 -2.413843e-02</internalNodes><leafValues>-0.586109 0.019134</leafValues></_>
<_><internalNodes>0 -1 432 1.015135e-02</internalNodes><leafValues>-0.065617 0.178171</leafValues></_>
<_><internalNodes>0 -1 433 -2.579725e-03</internalNodes><leafValues>0.114003 -0.114671</leafValues></_>
<_><internalNodes>0 -1 434 1.189829e-01</internalNodes><leafValues>0.021217 -0.600001</leafValues></_>
<_><internalNodes>0 -1 435 -5.249377e-03</internalNodes><leafValues>-0.201151 0.058741</leafValues></_>
<_><internalNodes>0 -1 436 1.715455e-02</internalNodes><leafValues>-0.064598 0.180628</leafValues></_>
<_><internalNodes>0 -1 437 -4.625562e-02</internalNodes><leafValues>0.124569 -0.092741</leafValues></_>
<_><internalNodes>0 -1 438 2.542240e-02</internalNodes><leafValues>-0.068575 0.189126</leafValues></_>
<_><internalNodes>0 -1 439 -4.941745e-02</internalNodes><leafValues>-0.361016 0.036228</leafValues></_>
<_><internalNodes>0 -1 440 -1.007610e-02</internalNodes><leafValues>-0.444924 0.024705</leafValues></_>
<_><internalNodes>0 -1 441 3.642000e-01</internalNodes><leafValues>0.017818 -0.548806</leafValues></_>
<_><internalNodes>0 -1 442 -2.868677e-01</internalNodes><leafValues>0.350149 -0.031848</leafValues></_>
<_><internalNodes>0 -1 443 8.016346e-03</internalNodes><leafValues>-0.122068 0.098961</leafValues></_>
<_><internalNodes>0 -1 444 -4.290755e-02</internalNodes><leafValues>-0.592849 0.017972</leafValues></_>
<_><internalNodes>0 -1 445 4.856411e-03</internalNodes><leafValues>-0.070485 0.160919</leafValues></_>
<_><internalNodes>0 -1 446 1.271831e-03</internalNodes><leafValues>0.044803 -0.234138</leafValues></_>
<_><internalNodes>0 -1 447 3.226029e-02</internalNodes><leafValues>0.026862 -0.390097</leafValues></_>
<_><internalNodes>0 -1 448 -1.627795e-01</internalNodes><leafValues>0.596058 -0.020586</leafValues></_>
<_><internalNodes>0 -1 449 2.890196e-03</internalNodes><leafValues>-0.060171 0.176173</leafValues></_>
<_><internalNodes>0 -1 450 3.540790e-02</internalNodes><leafValues>-0.070176 0.155599</leafValues></_>
<_><internalNodes>0 -1 451 -1.431402e-03</internalNodes><leafValues>0.135923 -0.084416</leafValues></_>
<_><internalNodes>0 -1 452 1.396143e-02</internalNodes><leafValues>0.017822 -0.569096</leafValues></_>
<_><internalNodes>0 -1 453 -1.639194e-03</internalNodes><leafValues>0.194835 -0.052726</leafValues></_>
<_><internalNodes>0 -1 454 3.259645e-03</internalNodes><leafValues>-0.075353 0.141443</leafValues></_>
<_><internalNodes>0 -1 455 1.407696e-02</internalNodes><leafValues>0.036589 -0.313782</leafValues></_>
<_><internalNodes>0 -1 456 -8.032384e-03</internalNodes><leafValues>0.133741 -0.074172</leafValues></_>
<_><internalNodes>0 -1 457 -2.841678e-02</internalNodes><leafValues>-0.663021 0.014898</leafValues></_>
<_><internalNodes>0 -1 458 -4.495861e-03</internalNodes><leafValues>0.116117 -0.099289</leafValues></_>
<_><internalNodes>0 -1 459 -5.210279e-03</internalNodes><leafValues>0.173565 -0.069502</leafValues></_>
<_><internalNodes>0 -1 460 -1.234619e-01</internalNodes><leafValues>-0.295706 0.035412</leafValues></_>
<_><internalNodes>0 -1 461 -6.695522e-02</internalNodes><leafValues>0.100302 -0.110963</leafValues></_>
<_><internalNodes>0 -1 462 9.825355e-02</internalNodes><leafValues>0.020783 -0.487798</leafValues></_>
<_><internalNodes>0 -1 463 1.049226e-02</internalNodes><leafValues>0.034844 -0.278927</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.714633</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 464 -1.366437e-01</internalNodes><leafValues>0.445562 -0.137007</leafValues></_>
<_><internalNodes>0 -1 465 6.608576e-03</internalNodes><leafValues>-0.210242 0.213459</leafValues></_>
<_><internalNodes>0 -1 466 2.124549e-03</internalNodes><leafValues>0.057413 -0.631154</leafValues></_>
<_><internalNodes>0 -1 467 -2.591349e-03</internalNodes><leafValues>-0.607944 0.057014</leafValues></_>
<_><internalNodes>0 -1 468 8.690464e-03</internalNodes><leafValues>-0.154001 0.182408</leafValues></_>
<_><internalNodes>0 -1 469 -1.745772e-02</internalNodes><leafValues>-0.415501 0.058853</leafValues></_>
<_><internalNodes>0 -1 470 -8.293440e-03</internalNodes><leafValues>-0.319823 0.062286</leafValues></_>
<_><internalNodes>0 -1 471 5.302345e-03</internalNodes><leafValues>-0.156482 0.117283</leafValues></_>
<_><internalNodes>0 -1 472 -1.237218e-02</internalNodes><leafValues>0.096920 -0.176442</leafValues></_>
<_><internalNodes>0 -1 473 -8.229352e-03</internalNodes><leafValues>0.234121 -0.077095</leafValues></_>
<_><internalNodes>0 -1 474 -3.706545e-03</internalNodes><leafValues>-0.523414 0.034364</leafValues></_>
<_><internalNodes>0 -1 475 1.144815e-03</internalNodes><leafValues>0.059504 -0.278533</leafValues></_>
<_><internalNodes>0 -1 476 -2.873755e-01</internalNodes><leafValues>-0.519357 0.032649</leafValues></_>
<_><internalNodes>0 -1 477 4.104488e-01</internalNodes><leafValues>-0.022993 0.707480</leafValues></_>
<_><internalNodes>0 -1 478 -7.178649e-04</internalNodes><leafValues>-0.213654 0.070296</leafValues></_>
<_><internalNodes>0 -1 479 5.802697e-03</internalNodes><leafValues>-0.150718 0.098083</leafValues></_>
<_><internalNodes>0 -1 480 -3.505320e-02</internalNodes><leafValues>-0.615916 0.021736</leafValues></_>
<_><internalNodes>0 -1 481 7.189983e-03</internalNodes><leafValues>0.034057 -0.356940</leafValues></_>
<_><internalNodes>0 -1 482 4.515895e-03</internalNodes><leafValues>-0.066455 0.202427</leafValues></_>
<_><internalNodes>0 -1 483 -4.086197e-03</internalNodes><leafValues>0.158944 -0.116733</leafValues></_>
<_><internalNodes>0 -1 484 -2.005744e-01</internalNodes><leafValues>0.413514 -0.039082</leafValues></_>
<_><internalNodes>0 -1 485 7.688836e-02</internalNodes><leafValues>-0.037329 0.339075</leafValues></_>
<_><internalNodes>0 -1 486 3.117224e-02</internalNodes><leafValues>-0.038574 0.331164</leafValues></_>
<_><internalNodes>0 -1 487 1.051112e-02</internalNodes><leafValues>-0.086042 0.152694</leafValues></_>
<_><internalNodes>0 -1 488 4.728391e-03</internalNodes><leafValues>-0.081300 0.218762</leafValues></_>
<_><internalNodes>0 -1 489 5.287742e-03</internalNodes><leafValues>-0.093119 0.142166</leafValues></_>
<_><internalNodes>0 -1 490 -8.265726e-03</internalNodes><leafValues>0.183196 -0.078177</leafValues></_>
<_><internalNodes>0 -1 491 -2.388417e-02</internalNodes><leafValues>0.126297 -0.110668</leafValues></_>
<_><internalNodes>0 -1 492 5.549692e-02</internalNodes><leafValues>0.028880 -0.472187</leafValues></_>
<_><internalNodes>0 -1 493 4.111524e-01</internalNodes><leafValues>0.017711 -0.651724</leafValues></_>
<_><internalNodes>0 -1 494 2.037979e-02</internalNodes><leafValues>0.039098 -0.321494</leafValues></_>
<_><internalNodes>0 -1 495 -8.203866e-02</internalNodes><leafValues>-0.575568 0.021017</leafValues></_>
<_><internalNodes>0 -1 496 1.050720e-02</internalNodes><leafValues>-0.149118 0.088780</leafValues></_>
<_><internalNodes>0 -1 497 -3.250709e-02</internalNodes><leafValues>0.301997 -0.049821</leafValues></_>
<_><internalNodes>0 -1 498 -3.582944e-01</internalNodes><leafValues>0.612942 -0.021672</leafValues></_>
<_><internalNodes>0 -1 499 1.832917e-02</internalNodes><leafValues>0.056850 -0.253776</leafValues></_>
<_><internalNodes>0 -1 500 1.720209e-02</internalNodes><leafValues>0.021147 -0.600847</leafValues></_>
<_><internalNodes>0 -1 501 -7.960642e-03</internalNodes><leafValues>0.110183 -0.109513</leafValues></_>
<_><internalNodes>0 -1 502 -1.043322e-02</internalNodes><leafValues>0.203315 -0.062813</leafValues></_>
<_><internalNodes>0 -1 503 -1.045173e-02</internalNodes><leafValues>0.202136 -0.073276</leafValues></_>
<_><internalNodes>0 -1 504 6.002716e-02</internalNodes><leafValues>0.041089 -0.333165</leafValues></_>
<_><internalNodes>0 -1 505 -5.885367e-03</internalNodes><leafValues>0.153791 -0.084615</leafValues></_>
<_><internalNodes>0 -1 506 -1.315783e-03</internalNodes><leafValues>0.129824 -0.101827</leafValues></_>
<_><internalNodes>0 -1 507 -2.717393e-02</internalNodes><leafValues>-0.321287 0.038414</leafValues></_>
<_><internalNodes>0 -1 508 -1.765155e-02</internalNodes><leafValues>0.183742 -0.067914</leafValues></_>
<_><internalNodes>0 -1 509 -2.291137e-03</internalNodes><leafValues>0.148751 -0.098707</leafValues></_>
<_><internalNodes>0 -1 510 3.557932e-03</internalNodes><leafValues>-0.107828 0.125469</leafValues></_>
<_><internalNodes>0 -1 511 4.361719e-03</internalNodes><leafValues>-0.161406 0.088368</leafValues></_>
<_><internalNodes>0 -1 512 2.731191e-02</internalNodes><leafValues>0.023636 -0.463063</leafValues></_>
<_><internalNodes>0 -1 513 5.748384e-03</internalNodes><leafValues>-0.067048 0.168111</leafValues></_>
<_><internalNodes>0 -1 514 -3.477072e-03</internalNodes><leafValues>0.174982 -0.094984</leafValues></_>
<_><internalNodes>0 -1 515 -6.006413e-03</internalNodes><leafValues>-0.291845 0.040995</leafValues></_>
<_><internalNodes>0 -1 516 8.558364e-03</internalNodes><leafValues>-0.082750 0.130501</leafValues></_>
<_><internalNodes>0 -1 517 2.911393e-03</internalNodes><leafValues>-0.108696 0.109719</leafValues></_>
<_><internalNodes>0 -1 518 1.304438e-01</internalNodes><leafValues>-0.041733 0.298210</leafValues></_>
<_><internalNodes>0 -1 519 3.047332e-02</internalNodes><leafValues>0.020395 -0.571061</leafValues></_>
<_><internalNodes>0 -1 520 -1.368578e-01</internalNodes><leafValues>0.539380 -0.021545</leafValues></_>
<_><internalNodes>0 -1 521 5.754237e-02</internalNodes><leafValues>0.040215 -0.269258</leafValues></_>
<_><internalNodes>0 -1 522 2.500078e-03</internalNodes><leafValues>-0.085725 0.120482</leafValues></_>
<_><internalNodes>0 -1 523 -2.297315e-03</internalNodes><leafValues>-0.322961 0.031913</leafValues></_>
<_><internalNodes>0 -1 524 -1.315329e-02</internalNodes><leafValues>0.156009 -0.066739</leafValues></_>
<_><internalNodes>0 -1 525 -2.294971e-03</internalNodes><leafValues>0.167807 -0.062197</leafValues></_>
<_><internalNodes>0 -1 526 -1.866187e-01</internalNodes><leafValues>-0.525046 0.020242</leafValues></_>
<_><internalNodes>0 -1 527 2.547344e-02</internalNodes><leafValues>0.025002 -0.374543</leafValues></_>
<_><internalNodes>0 -1 528 1.297420e-01</internalNodes><leafValues>0.015273 -0.575121</leafValues></_>
<_><internalNodes>0 -1 529 -5.963361e-02</internalNodes><leafValues>0.347661 -0.028521</leafValues></_>
<_><internalNodes>0 -1 530 -3.395146e-03</internalNodes><leafValues>0.084456 -0.113783</leafValues></_>
<_><internalNodes>0 -1 531 8.948940e-02</internalNodes><leafValues>-0.052925 0.240296</leafValues></_>
<_><internalNodes>0 -1 532 -1.328376e-03</internalNodes><leafValues>0.138359 -0.070251</leafValues></_>
<_><internalNodes>0 -1 533 -4.998809e-02</internalNodes><leafValues>0.268433 -0.039036</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.729597</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 534 -7.832755e-02</internalNodes><leafValues>0.360326 -0.137664</leafValues></_>
<_><internalNodes>0 -1 535 2.560988e-03</internalNodes><leafValues>-0.260050 0.103325</leafValues></_>
<_><internalNodes>0 -1 536 6.741196e-03</internalNodes><leafValues>-0.124345 0.198397</leafValues></_>
<_><internalNodes>0 -1 537 2.828156e-02</internalNodes><leafValues>0.075475 -0.305958</leafValues></_>
<_><internalNodes>0 -1 538 -5.851800e-03</internalNodes><leafValues>-0.391509 0.051428</leafValues></_>
<_><internalNodes>0 -1 539 9.920358e-02</internalNodes><leafValues>-0.072962 0.265554</leafValues></_>
<_><internalNodes>0 -1 540 -1.739175e-01</internalNodes><leafValues>0.399147 -0.053272</leafValues></_>
<_><internalNodes>0 -1 541 3.912201e-03</internalNodes><leafValues>-0.112616 0.180293</leafValues></_>
<_><internalNodes>0 -1 542 4.465059e-03</internalNodes><leafValues>0.077266 -0.225690</leafValues></_>
<_><internalNodes>0 -1 543 8.117491e-03</internalNodes><leafValues>-0.153231 0.106362</leafValues></_>
<_><internalNodes>0 -1 544 -5.216748e-03</internalNodes><leafValues>0.264285 -0.075576</leafValues></_>
<_><internalNodes>0 -1 545 -1.034145e-02</internalNodes><leafValues>0.105562 -0.157046</leafValues></_>
<_><internalNodes>0 -1 546 5.015530e-03</internalNodes><leafValues>-0.103651 0.165558</leafValues></_>
<_><internalNodes>0 -1 547 -9.121606e-04</internalNodes><leafValues>-0.223862 0.056543</leafValues></_>
<_><internalNodes>0 -1 548 -2.167210e-02</internalNodes><leafValues>-0.286218 0.045131</leafValues></_>
<_><internalNodes>0 -1 549 8.437129e-04</internalNodes><leafValues>-0.096356 0.132678</leafValues></_>
<_><internalNodes>0 -1 550 6.216075e-02</internalNodes><leafValues>0.034308 -0.379447</leafValues></_>
<_><internalNodes>0 -1 551 -9.175433e-02</internalNodes><leafValues>-0.097683 0.139141</leafValues></_>
<_><internalNodes>0 -1 552 3.358229e-03</internalNodes><leafValues>-0.109468 0.155287</leafValues></_>
<_><internalNodes>0 -1 553 -4.689139e-02</internalNodes><leafValues>-0.661516 0.018763</leafValues></_>
<_><internalNodes>0 -1 554 -2.847813e-03</internalNodes><leafValues>0.178650 -0.084556</leafValues></_>
<_><internalNodes>0 -1 555 -2.404838e-02</internalNodes><leafValues>-0.621390 0.021981</leafValues></_>
<_><internalNodes>0 -1 556 1.416266e-02</internalNodes><leafValues>0.063757 -0.180701</leafValues></_>
<_><internalNodes>0 -1 557 -3.901101e-03</internalNodes><leafValues>0.144531 -0.087085</leafValues></_>
<_><internalNodes>0 -1 558 -3.162307e-01</internalNodes><leafValues>0.599712 -0.019034</leafValues></_>
<_><internalNodes>0 -1 559 3.461141e-02</internalNodes><leafValues>0.030582 -0.398960</leafValues></_>
<_><internalNodes>0 -1 560 1.214908e-02</internalNodes><leafValues>-0.061500 0.200121</leafValues></_>
<_><internalNodes>0 -1 561 -1.064517e-01</internalNodes><leafValues>0.213792 -0.056004</leafValues></_>
<_><internalNodes>0 -1 562 2.682694e-01</internalNodes><leafValues>-0.027822 0.416266</leafValues></_>
<_><internalNodes>0 -1 563 -1.881776e-02</internalNodes><leafValues>0.171394 -0.073471</leafValues></_>
<_><internalNodes>0 -1 564 -1.144607e-02</internalNodes><leafValues>0.232843 -0.064134</leafValues></_>
<_><internalNodes>0 -1 565 7.018268e-03</internalNodes><leafValues>-0.072810 0.159985</leafValues></_>
<_><internalNodes>0 -1 566 1.772086e-02</internalNodes><leafValues>0.029635 -0.365213</leafValues></_>
<_><internalNodes>0 -1 567 5.603113e-03</internalNodes><leafValues>-0.062503 0.184401</leafValues></_>
<_><internalNodes>0 -1 568 -1.653539e-02</internalNodes><leafValues>-0.234445 0.051411</leafValues></_>
<_><internalNodes>0 -1 569 -8.463644e-02</internalNodes><leafValues>-0.597032 0.018598</leafValues></_>
<_><internalNodes>0 -1 570 -3.786954e-03</internalNodes><leafValues>0.129131 -0.084988</leafValues></_>
<_><internalNodes>0 -1 571 9.516542e-03</internalNodes><leafValues>-0.069049 0.159165</leafValues></_>
<_><internalNodes>0 -1 572 3.021541e-03</internalNodes><leafValues>-0.059619 0.181346</leafValues></_>
<_><internalNodes>0 -1 573 2.141203e-03</internalNodes><leafValues>0.067549 -0.156194</leafValues></_>
<_><internalNodes>0 -1 574 2.403496e-03</internalNodes><leafValues>-0.123615 0.083243</leafValues></_>
<_><internalNodes>0 -1 575 1.115956e-02</internalNodes><leafValues>-0.056949 0.186514</leafValues></_>
<_><internalNodes>0 -1 576 2.083965e-02</internalNodes><leafValues>0.023337 -0.550524</leafValues></_>
<_><internalNodes>0 -1 577 -6.340953e-03</internalNodes><leafValues>0.098095 -0.111416</leafValues></_>
<_><internalNodes>0 -1 578 -3.180688e-03</internalNodes><leafValues>0.104436 -0.106939</leafValues></_>
<_><internalNodes>0 -1 579 -2.462657e-01</internalNodes><leafValues>0.498763 -0.019328</leafValues></_>
<_><internalNodes>0 -1 580 5.458651e-02</internalNodes><leafValues>-0.053852 0.197766</leafValues></_>
<_><internalNodes>0 -1 581 -2.618990e-01</internalNodes><leafValues>0.366581 -0.031689</leafValues></_>
<_><internalNodes>0 -1 582 8.251852e-03</internalNodes><leafValues>-0.058301 0.189625</leafValues></_>
<_><internalNodes>0 -1 583 -1.275992e-02</internalNodes><leafValues>-0.201816 0.049690</leafValues></_>
<_><internalNodes>0 -1 584 -1.387749e-02</internalNodes><leafValues>-0.367151 0.024991</leafValues></_>
<_><internalNodes>0 -1 585 1.313544e-02</internalNodes><leafValues>0.037063 -0.238082</leafValues></_>
<_><internalNodes>0 -1 586 1.352887e-02</internalNodes><leafValues>-0.049601 0.187349</leafValues></_>
<_><internalNodes>0 -1 587 -5.173507e-03</internalNodes><leafValues>0.113354 -0.102608</leafValues></_>
<_><internalNodes>0 -1 588 -1.336765e-01</internalNodes><leafValues>0.529090 -0.018216</leafValues></_>
<_><internalNodes>0 -1 589 -9.976568e-04</internalNodes><leafValues>0.078167 -0.119294</leafValues></_>
<_><internalNodes>0 -1 590 3.873120e-01</internalNodes><leafValues>0.016949 -0.521883</leafValues></_>
<_><internalNodes>0 -1 591 -1.410323e-02</internalNodes><leafValues>0.218239 -0.040900</leafValues></_>
<_><internalNodes>0 -1 592 -1.011805e-02</internalNodes><leafValues>-0.421424 0.021823</leafValues></_>
<_><internalNodes>0 -1 593 -8.618790e-03</internalNodes><leafValues>0.172226 -0.054307</leafValues></_>
<_><internalNodes>0 -1 594 7.354614e-04</internalNodes><leafValues>-0.135228 0.101333</leafValues></_>
<_><internalNodes>0 -1 595 -8.729998e-02</internalNodes><leafValues>-0.164153 0.056441</leafValues></_>
<_><internalNodes>0 -1 596 1.364726e-02</internalNodes><leafValues>0.023125 -0.383344</leafValues></_>
<_><internalNodes>0 -1 597 3.299202e-02</internalNodes><leafValues>-0.106176 0.081258</leafValues></_>
<_><internalNodes>0 -1 598 -2.845964e-03</internalNodes><leafValues>0.190404 -0.067335</leafValues></_>
<_><internalNodes>0 -1 599 -8.785890e-03</internalNodes><leafValues>0.127396 -0.064536</leafValues></_>
<_><internalNodes>0 -1 600 -9.375495e-03</internalNodes><leafValues>0.097896 -0.090264</leafValues></_>
<_><internalNodes>0 -1 601 2.752567e-02</internalNodes><leafValues>-0.043858 0.202679</leafValues></_>
<_><internalNodes>0 -1 602 -3.817319e-02</internalNodes><leafValues>0.115341 -0.093996</leafValues></_>
<_><internalNodes>0 -1 603 3.075937e-03</internalNodes><leafValues>0.064550 -0.148867</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.724142</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 604 -1.147778e-01</internalNodes><leafValues>0.436613 -0.086377</leafValues></_>
<_><internalNodes>0 -1 605 1.733526e-02</internalNodes><leafValues>-0.215009 0.164225</leafValues></_>
<_><internalNodes>0 -1 606 -6.747629e-03</internalNodes><leafValues>-0.245625 0.112670</leafValues></_>
<_><internalNodes>0 -1 607 9.739377e-03</internalNodes><leafValues>-0.235799 0.120843</leafValues></_>
<_><internalNodes>0 -1 608 -1.768695e-03</internalNodes><leafValues>-0.533399 0.047020</leafValues></_>
<_><internalNodes>0 -1 609 1.406528e-03</internalNodes><leafValues>0.053780 -0.445742</leafValues></_>
<_><internalNodes>0 -1 610 -2.001629e-02</internalNodes><leafValues>0.110739 -0.206772</leafValues></_>
<_><internalNodes>0 -1 611 3.308216e-03</internalNodes><leafValues>-0.232406 0.093799</leafValues></_>
<_><internalNodes>0 -1 612 -1.495837e-01</internalNodes><leafValues>0.592890 -0.037252</leafValues></_>
<_><internalNodes>0 -1 613 2.483278e-02</internalNodes><leafValues>-0.065815 0.264718</leafValues></_>
<_><internalNodes>0 -1 614 -1.638849e-03</internalNodes><leafValues>0.199256 -0.098530</leafValues></_>
<_><internalNodes>0 -1 615 2.468264e-03</internalNodes><leafValues>-0.143985 0.126542</leafValues></_>
<_><internalNodes>0 -1 616 -4.951955e-03</internalNodes><leafValues>-0.456447 0.037724</leafValues></_>
<_><internalNodes>0 -1 617 8.954970e-03</internalNodes><leafValues>0.080093 -0.210040</leafValues></_>
<_><internalNodes>0 -1 618 9.259230e-02</internalNodes><leafValues>-0.075676 0.233269</leafValues></_>
<_><internalNodes>0 -1 619 -4.721350e-02</internalNodes><leafValues>-0.485194 0.039274</leafValues></_>
<_><internalNodes>0 -1 620 4.575076e-03</internalNodes><leafValues>0.047419 -0.342611</leafValues></_>
<_><internalNodes>0 -1 621 -1.092396e-03</internalNodes><leafValues>-0.216539 0.077252</leafValues></_>
<_><internalNodes>0 -1 622 2.844591e-03</internalNodes><leafValues>-0.091653 0.189299</leafValues></_>
<_><internalNodes>0 -1 623 1.827555e-03</internalNodes><leafValues>0.235380 -0.073451</leafValues></_>
<_><internalNodes>0 -1 624 1.821315e-02</internalNodes><leafValues>0.024200 -0.681482</leafValues></_>
<_><internalNodes>0 -1 625 2.119531e-03</internalNodes><leafValues>-0.153142 0.090798</leafValues></_>
<_><internalNodes>0 -1 626 -3.456994e-02</internalNodes><leafValues>0.132332 -0.111096</leafValues></_>
<_><internalNodes>0 -1 627 -1.025670e-03</internalNodes><leafValues>-0.257427 0.057340</leafValues></_>
<_><internalNodes>0 -1 628 3.267040e-03</internalNodes><leafValues>-0.090160 0.163696</leafValues></_>
<_><internalNodes>0 -1 629 -2.075563e-03</internalNodes><leafValues>0.155575 -0.085621</leafValues></_>
<_><internalNodes>0 -1 630 -1.514242e-02</internalNodes><leafValues>-0.455328 0.029275</leafValues></_>
<_><internalNodes>0 -1 631 -2.550650e-03</internalNodes><leafValues>0.199086 -0.072775</leafValues></_>
<_><internalNodes>0 -1 632 -1.986428e-01</internalNodes><leafValues>0.174102 -0.082849</leafValues></_>
<_><internalNodes>0 -1 633 2.647264e-03</internalNodes><leafValues>-0.080246 0.150464</leafValues></_>
<_><internalNodes>0 -1 634 3.345712e-04</internalNodes><leafValues>-0.095077 0.137566</leafValues></_>
<_><internalNodes>0 -1 635 6.916141e-02</internalNodes><leafValues>-0.028913 0.420356</leafValues></_>
<_><internalNodes>0 -1 636 5.600149e-02</internalNodes><leafValues>-0.060833 0.198576</leafValues></_>
<_><internalNodes>0 -1 637 -1.301512e-02</internalNodes><leafValues>0.171919 -0.084606</leafValues></_>
<_><internalNodes>0 -1 638 3.867543e-02</internalNodes><leafValues>-0.156515 0.083313</leafValues></_>
<_><internalNodes>0 -1 639 7.164817e-03</internalNodes><leafValues>-0.050476 0.255046</leafValues></_>
<_><internalNodes>0 -1 640 3.410087e-02</internalNodes><leafValues>0.019499 -0.673432</leafValues></_>
<_><internalNodes>0 -1 641 -7.780113e-03</internalNodes><leafValues>-0.265465 0.045096</leafValues></_>
<_><internalNodes>0 -1 642 -1.068264e-02</internalNodes><leafValues>0.221847 -0.060609</leafValues></_>
<_><internalNodes>0 -1 643 -1.584318e-01</internalNodes><leafValues>0.336295 -0.034382</leafValues></_>
<_><internalNodes>0 -1 644 -9.003474e-04</internalNodes><leafValues>0.158125 -0.081245</leafValues></_>
<_><internalNodes>0 -1 645 3.527475e-01</internalNodes><leafValues>-0.028180 0.451771</leafValues></_>
<_><internalNodes>0 -1 646 -1.108497e-01</internalNodes><leafValues>0.326711 -0.037163</leafValues></_>
<_><internalNodes>0 -1 647 -8.258894e-02</internalNodes><leafValues>0.152816 -0.088440</leafValues></_>
<_><internalNodes>0 -1 648 3.941169e-02</internalNodes><leafValues>0.021506 -0.507188</leafValues></_>
<_><internalNodes>0 -1 649 2.890983e-03</internalNodes><leafValues>-0.066074 0.175693</leafValues></_>
<_><internalNodes>0 -1 650 -1.318862e-01</internalNodes><leafValues>-0.426714 0.028702</leafValues></_>
<_><internalNodes>0 -1 651 9.194909e-03</internalNodes><leafValues>0.032989 -0.315958</leafValues></_>
<_><internalNodes>0 -1 652 2.835025e-01</internalNodes><leafValues>0.021405 -0.494910</leafValues></_>
<_><internalNodes>0 -1 653 2.347952e-03</internalNodes><leafValues>-0.085374 0.139137</leafValues></_>
<_><internalNodes>0 -1 654 2.865489e-02</internalNodes><leafValues>-0.140567 0.090617</leafValues></_>
<_><internalNodes>0 -1 655 -4.825520e-03</internalNodes><leafValues>0.178786 -0.083992</leafValues></_>
<_><internalNodes>0 -1 656 -6.001213e-02</internalNodes><leafValues>-0.321662 0.036075</leafValues></_>
<_><internalNodes>0 -1 657 -3.565332e-03</internalNodes><leafValues>0.115897 -0.092078</leafValues></_>
<_><internalNodes>0 -1 658 -4.152327e-04</internalNodes><leafValues>-0.150202 0.068837</leafValues></_>
<_><internalNodes>0 -1 659 -2.536120e-01</internalNodes><leafValues>0.496246 -0.021616</leafValues></_>
<_><internalNodes>0 -1 660 -5.503347e-02</internalNodes><leafValues>-0.409284 0.026714</leafValues></_>
<_><internalNodes>0 -1 661 -2.149220e-03</internalNodes><leafValues>0.135336 -0.080934</leafValues></_>
<_><internalNodes>0 -1 662 9.356550e-02</internalNodes><leafValues>-0.046843 0.225953</leafValues></_>
<_><internalNodes>0 -1 663 1.909178e-03</internalNodes><leafValues>-0.067805 0.161446</leafValues></_>
<_><internalNodes>0 -1 664 -1.384768e-03</internalNodes><leafValues>0.091170 -0.124884</leafValues></_>
<_><internalNodes>0 -1 665 6.019157e-02</internalNodes><leafValues>-0.057382 0.196452</leafValues></_>
<_><internalNodes>0 -1 666 5.571388e-03</internalNodes><leafValues>0.022684 -0.519604</leafValues></_>
<_><internalNodes>0 -1 667 3.678931e-02</internalNodes><leafValues>-0.040811 0.258476</leafValues></_>
<_><internalNodes>0 -1 668 -1.649265e-03</internalNodes><leafValues>0.170141 -0.062148</leafValues></_>
<_><internalNodes>0 -1 669 -6.410139e-03</internalNodes><leafValues>-0.221613 0.049244</leafValues></_>
<_><internalNodes>0 -1 670 -1.515794e-02</internalNodes><leafValues>-0.301230 0.034893</leafValues></_>
<_><internalNodes>0 -1 671 -2.358733e-03</internalNodes><leafValues>-0.324131 0.029394</leafValues></_>
<_><internalNodes>0 -1 672 -3.061250e-02</internalNodes><leafValues>-0.262610 0.036492</leafValues></_>
<_><internalNodes>0 -1 673 2.528413e-03</internalNodes><leafValues>-0.095378 0.131963</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.713596</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 674 -1.321143e-02</internalNodes><leafValues>0.293106 -0.169760</leafValues></_>
<_><internalNodes>0 -1 675 3.394508e-03</internalNodes><leafValues>-0.172927 0.163343</leafValues></_>
<_><internalNodes>0 -1 676 -8.743894e-04</internalNodes><leafValues>0.133582 -0.204279</leafValues></_>
<_><internalNodes>0 -1 677 2.110407e-02</internalNodes><leafValues>0.081833 -0.279312</leafValues></_>
<_><internalNodes>0 -1 678 -7.605474e-03</internalNodes><leafValues>-0.487830 0.037708</leafValues></_>
<_><internalNodes>0 -1 679 -1.682336e-03</internalNodes><leafValues>-0.502229 0.032620</leafValues></_>
<_><internalNodes>0 -1 680 -9.756605e-04</internalNodes><leafValues>0.072803 -0.238741</leafValues></_>
<_><internalNodes>0 -1 681 -2.330941e-02</internalNodes><leafValues>-0.236819 0.086100</leafValues></_>
<_><internalNodes>0 -1 682 3.033207e-03</internalNodes><leafValues>0.078975 -0.228936</leafValues></_>
<_><internalNodes>0 -1 683 8.243077e-02</internalNodes><leafValues>-0.030641 0.567167</leafValues></_>
<_><internalNodes>0 -1 684 -4.013664e-02</internalNodes><leafValues>-0.660753 0.025638</leafValues></_>
<_><internalNodes>0 -1 685 1.710720e-02</internalNodes><leafValues>0.031979 -0.462816</leafValues></_>
<_><internalNodes>0 -1 686 1.072636e-01</internalNodes><leafValues>-0.048438 0.341173</leafValues></_>
<_><internalNodes>0 -1 687 -9.869616e-03</internalNodes><leafValues>0.136294 -0.143904</leafValues></_>
<_><internalNodes>0 -1 688 -5.172787e-03</internalNodes><leafValues>-0.334978 0.047510</leafValues></_>
<_><internalNodes>0 -1 689 2.857792e-04</internalNodes><leafValues>-0.099041 0.152231</leafValues></_>
<_><internalNodes>0 -1 690 -4.499750e-03</internalNodes><leafValues>0.193105 -0.077193</leafValues></_>
<_><internalNodes>0 -1 691 9.917620e-03</internalNodes><leafValues>-0.097520 0.223392</leafValues></_>
<_><internalNodes>0 -1 692 -9.680346e-03</internalNodes><leafValues>-0.461830 0.035794</leafValues></_>
<_><internalNodes>0 -1 693 -1.787852e-02</internalNodes><leafValues>0.115917 -0.148012</leafValues></_>
<_><internalNodes>0 -1 694 2.561315e-02</internalNodes><leafValues>-0.080845 0.217565</leafValues></_>
<_><internalNodes>0 -1 695 -2.292892e-03</internalNodes><leafValues>0.162529 -0.098368</leafValues></_>
<_><internalNodes>0 -1 696 -1.723998e-02</internalNodes><leafValues>0.158112 -0.097853</leafValues></_>
<_><internalNodes>0 -1 697 -2.761613e-01</internalNodes><leafValues>0.425338 -0.043078</leafValues></_>
<_><internalNodes>0 -1 698 2.685071e-02</internalNodes><leafValues>0.023690 -0.656836</leafValues></_>
<_><internalNodes>0 -1 699 5.105612e-03</internalNodes><leafValues>-0.051946 0.281656</leafValues></_>
<_><internalNodes>0 -1 700 -1.190124e-02</internalNodes><leafValues>0.073724 -0.200627</leafValues></_>
<_><internalNodes>0 -1 701 2.091711e-02</internalNodes><leafValues>-0.060003 0.233152</leafValues></_>
<_><internalNodes>0 -1 702 3.434706e-03</internalNodes><leafValues>0.032758 -0.434966</leafValues></_>
<_><internalNodes>0 -1 703 8.106048e-05</internalNodes><leafValues>-0.157150 0.084979</leafValues></_>
<_><internalNodes>0 -1 704 1.641927e-03</internalNodes><leafValues>-0.101758 0.128044</leafValues></_>
<_><internalNodes>0 -1 705 6.617873e-03</internalNodes><leafValues>-0.179735 0.086720</leafValues></_>
<_><internalNodes>0 -1 706 7.656642e-03</internalNodes><leafValues>-0.050837 0.284972</leafValues></_>
<_><internalNodes>0 -1 707 3.011011e-03</internalNodes><leafValues>0.057539 -0.237816</leafValues></_>
<_><internalNodes>0 -1 708 9.509334e-04</internalNodes><leafValues>-0.097057 0.122441</leafValues></_>
<_><internalNodes>0 -1 709 -2.027633e-02</internalNodes><leafValues>-0.376457 0.034515</leafValues></_>
<_><internalNodes>0 -1 710 -2.710495e-02</internalNodes><leafValues>-0.627011 0.017294</leafValues></_>
<_><internalNodes>0 -1 711 -1.430574e-03</internalNodes><leafValues>0.129617 -0.102030</leafValues></_>
<_><internalNodes>0 -1 712 -1.752929e-02</internalNodes><leafValues>0.135720 -0.094405</leafValues></_>
<_><internalNodes>0 -1 713 3.786010e-02</internalNodes><leafValues>0.058166 -0.229259</leafValues></_>
<_><internalNodes>0 -1 714 4.893347e-03</internalNodes><leafValues>-0.077845 0.204847</leafValues></_>
<_><internalNodes>0 -1 715 2.707065e-01</internalNodes><leafValues>-0.042869 0.309640</leafValues></_>
<_><internalNodes>0 -1 716 -2.365648e-02</internalNodes><leafValues>-0.474380 0.032123</leafValues></_>
<_><internalNodes>0 -1 717 -4.410247e-03</internalNodes><leafValues>-0.285585 0.043996</leafValues></_>
<_><internalNodes>0 -1 718 -8.608293e-04</internalNodes><leafValues>-0.234063 0.057446</leafValues></_>
<_><internalNodes>0 -1 719 -1.982486e-03</internalNodes><leafValues>0.210541 -0.067303</leafValues></_>
<_><internalNodes>0 -1 720 -5.672094e-03</internalNodes><leafValues>0.088481 -0.177404</leafValues></_>
<_><internalNodes>0 -1 721 3.458257e-03</internalNodes><leafValues>-0.091949 0.152103</leafValues></_>
<_><internalNodes>0 -1 722 8.508773e-02</internalNodes><leafValues>-0.043516 0.283444</leafValues></_>
<_><internalNodes>0 -1 723 8.536525e-02</internalNodes><leafValues>-0.061231 0.222898</leafValues></_>
<_><internalNodes>0 -1 724 3.955189e-03</internalNodes><leafValues>-0.081176 0.149101</leafValues></_>
<_><internalNodes>0 -1 725 3.381919e-02</internalNodes><leafValues>-0.034090 0.374376</leafValues></_>
<_><internalNodes>0 -1 726 3.292315e-03</internalNodes><leafValues>0.071146 -0.226108</leafValues></_>
<_><internalNodes>0 -1 727 2.400939e-02</internalNodes><leafValues>0.025348 -0.466626</leafValues></_>
<_><internalNodes>0 -1 728 -2.940764e-01</internalNodes><leafValues>0.678391 -0.019503</leafValues></_>
<_><internalNodes>0 -1 729 -5.054204e-04</internalNodes><leafValues>0.172388 -0.070768</leafValues></_>
<_><internalNodes>0 -1 730 1.222443e-02</internalNodes><leafValues>0.047460 -0.299894</leafValues></_>
<_><internalNodes>0 -1 731 -6.177465e-04</internalNodes><leafValues>0.175688 -0.071320</leafValues></_>
<_><internalNodes>0 -1 732 -4.881489e-02</internalNodes><leafValues>-0.413168 0.030335</leafValues></_>
<_><internalNodes>0 -1 733 1.972655e-01</internalNodes><leafValues>-0.027848 0.529539</leafValues></_>
<_><internalNodes>0 -1 734 -1.055243e-02</internalNodes><leafValues>-0.257884 0.047813</leafValues></_>
<_><internalNodes>0 -1 735 3.036759e-03</internalNodes><leafValues>-0.039466 0.359057</leafValues></_>
<_><internalNodes>0 -1 736 2.644073e-02</internalNodes><leafValues>-0.053816 0.214021</leafValues></_>
<_><internalNodes>0 -1 737 -1.692113e-02</internalNodes><leafValues>0.173840 -0.076527</leafValues></_>
<_><internalNodes>0 -1 738 -3.667806e-02</internalNodes><leafValues>-0.394057 0.035507</leafValues></_>
<_><internalNodes>0 -1 739 6.949589e-02</internalNodes><leafValues>0.022810 -0.538038</leafValues></_>
<_><internalNodes>0 -1 740 -2.410148e-02</internalNodes><leafValues>-0.272470 0.043540</leafValues></_>
<_><internalNodes>0 -1 741 1.735373e-03</internalNodes><leafValues>-0.083870 0.137161</leafValues></_>
<_><internalNodes>0 -1 742 -1.766285e-02</internalNodes><leafValues>-0.315154 0.040557</leafValues></_>
<_><internalNodes>0 -1 743 1.524086e-02</internalNodes><leafValues>0.041607 -0.320912</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>0 9 4 9 -1</_><_>2 9 2 9 2</_></rects></_>
<_><rects><_>2 1 9 3 -1</_><_>5 1 3 3 3</_></rects></_>
<_><rects><_>8 9 4 10 -1</_><_>10 9 2 10 2</_></rects></_>
<_><rects><_>2 0 7 4 -1</_><_>2 2 7 2 2</_></rects></_>
<_><rects><_>0 4 12 6 -1</_><_>4 4 4 6 3</_></rects></_>
<_><rects><_>1 1 9 8 -1</_><_>1 5 9 4 2</_></rects></_>
<_><rects><_>0 18 10 4 -1</_><_>0 20 10 2 2</_></rects></_>
<_><rects><_>0 9 4 9 -1</_><_>2 9 2 9 2</_></rects></_>
<_><rects><_>3 1 4 3 -1</_><_>3 2 4 1 3</_></rects></_>
<_><rects><_>3 1 4 3 -1</_><_>3 2 4 1 3</_></rects></_>
<_><rects><_>0 5 12 14 -1</_><_>4 5 4 14 3</_></rects></_>
<_><rects><_>8 10 4 6 -1</_><_>10 10 2 6 2</_></rects></_>
<_><rects><_>4 4 6 2 -1</_><_>4 5 6 1 2</_></rects></_>
<_><rects><_>1 1 6 3 -1</_><_>4 1 3 3 2</_></rects></_>
<_><rects><_>0 9 4 6 -1</_><_>2 9 2 6 2</_></rects></_>
<_><rects><_>8 7 4 9 -1</_><_>10 7 2 9 2</_></rects></_>
<_><rects><_>8 16 4 6 -1</_><_>8 19 4 3 2</_></rects></_>
<_><rects><_>5 0 6 4 -1</_><_>5 0 3 2 2</_><_>8 2 3 2 2</_></rects></_>
<_><rects><_>1 7 3 8 -1</_><_>2 7 1 8 3</_></rects></_>
<_><rects><_>1 3 6 2 -1</_><_>1 4 6 1 2</_></rects></_>
<_><rects><_>1 7 3 8 -1</_><_>2 7 1 8 3</_></rects></_>
<_><rects><_>0 5 4 6 -1</_><_>2 5 2 6 2</_></rects></_>
<_><rects><_>8 1 4 12 -1</_><_>8 1 2 6 2</_><_>10 7 2 6 2</_></rects></_>
<_><rects><_>3 18 6 4 -1</_><_>3 20 6 2 2</_></rects></_>
<_><rects><_>3 1 6 3 -1</_><_>3 2 6 1 3</_></rects></_>
<_><rects><_>4 1 5 3 -1</_><_>4 2 5 1 3</_></rects></_>
<_><rects><_>5 6 6 13 -1</_><_>7 6 2 13 3</_></rects></_>
<_><rects><_>6 12 6 6 -1</_><_>9 12 3 6 2</_></rects></_>
<_><rects><_>4 2 5 6 -1</_><_>4 5 5 3 2</_></rects></_>
<_><rects><_>0 14 4 6 -1</_><_>2 14 2 6 2</_></rects></_>
<_><rects><_>7 2 4 3 -1</_><_>9 2 2 3 2</_></rects></_>
<_><rects><_>0 12 11 10 -1</_><_>0 17 11 5 2</_></rects></_>
<_><rects><_>4 0 4 4 -1</_><_>4 2 4 2 2</_></rects></_>
<_><rects><_>8 6 4 11 -1</_><_>10 6 2 11 2</_></rects></_>
<_><rects><_>1 3 4 15 -1</_><_>3 3 2 15 2</_></rects></_>
<_><rects><_>1 12 4 1 -1</_><_>3 12 2 1 2</_></rects></_>
<_><rects><_>2 2 8 6 -1</_><_>2 4 8 2 3</_></rects></_>
<_><rects><_>3 1 4 3 -1</_><_>3 2 4 1 3</_></rects></_>
<_><rects><_>3 2 4 3 -1</_><_>3 3 4 1 3</_></rects></_>
<_><rects><_>8 5 2 15 -1</_><_>9 5 1 15 2</_></rects></_>
<_><rects><_>0 2 4 8 -1</_><_>0 2 2 4 2</_><_>2 6 2 4 2</_></rects></_>
<_><rects><_>1 6 3 10 -1</_><_>2 6 1 10 3</_></rects></_>
<_><rects><_>2 2 4 2 -1</_><_>4 2 2 2 2</_></rects></_>
<_><rects><_>2 16 6 6 -1</_><_>2 19 6 3 2</_></rects></_>
<_><rects><_>4 19 4 3 -1</_><_>4 20 4 1 3</_></rects></_>
<_><rects><_>4 21 4 1 -1</_><_>6 21 2 1 2</_></rects></_>
<_><rects><_>4 21 4 1 -1</_><_>6 21 2 1 2</_></rects></_>
<_><rects><_>2 2 8 2 -1</_><_>6 2 4 2 2</_></rects></_>
<_><rects><_>8 3 3 15 -1</_><_>9 3 1 15 3</_></rects></_>
<_><rects><_>2 4 2 17 -1</_><_>3 4 1 17 2</_></rects></_>
<_><rects><_>8 13 4 6 -1</_><_>10 13 2 6 2</_></rects></_>
<_><rects><_>0 1 11 6 -1</_><_>0 3 11 2 3</_></rects></_>
<_><rects><_>5 18 1 3 -1</_><_>5 19 1 1 3</_></rects></_>
<_><rects><_>0 19 3 3 -1</_><_>1 20 1 1 9</_></rects></_>
<_><rects><_>6 6 6 1 -1</_><_>9 6 3 1 2</_></rects></_>
<_><rects><_>2 0 6 6 -1</_><_>2 2 6 2 3</_></rects></_>
<_><rects><_>0 7 4 9 -1</_><_>2 7 2 9 2</_></rects></_>
<_><rects><_>8 14 4 6 -1</_><_>10 14 2 6 2</_></rects></_>
<_><rects><_>0 0 6 6 -1</_><_>3 0 3 6 2</_></rects></_>
<_><rects><_>0 19 10 3 -1</_><_>5 19 5 3 2</_></rects></_>
<_><rects><_>8 21 3 1 -1</_><_>9 21 1 1 3</_></rects></_>
<_><rects><_>8 21 3 1 -1</_><_>9 21 1 1 3</_></rects></_>
<_><rects><_>8 8 4 9 -1</_><_>10 8 2 9 2</_></rects></_>
<_><rects><_>9 6 2 4 -1</_><_>10 6 1 4 2</_></rects></_>
<_><rects><_>2 18 9 4 -1</_><_>2 20 9 2 2</_></rects></_>
<_><rects><_>2 4 6 2 -1</_><_>2 5 6 1 2</_></rects></_>
<_><rects><_>0 10 4 9 -1</_><_>2 10 2 9 2</_></rects></_>
<_><rects><_>0 19 2 2 -1</_><_>1 19 1 2 2</_></rects></_>
<_><rects><_>4 2 6 3 -1</_><_>6 2 2 3 3</_></rects></_>
<_><rects><_>2 0 9 5 -1</_><_>5 0 3 5 3</_></rects></_>
<_><rects><_>4 1 3 4 -1</_><_>4 3 3 2 2</_></rects></_>
<_><rects><_>2 1 2 4 -1</_><_>2 1 1 2 2</_><_>3 3 1 2 2</_></rects></_>
<_><rects><_>4 19 4 3 -1</_><_>4 20 4 1 3</_></rects></_>
<_><rects><_>2 10 3 12 -1</_><_>2 16 3 6 2</_></rects></_>
<_><rects><_>8 3 4 10 -1</_><_>10 3 2 10 2</_></rects></_>
<_><rects><_>0 15 4 5 -1</_><_>2 15 2 5 2</_></rects></_>
<_><rects><_>0 2 12 3 -1</_><_>4 3 4 1 9</_></rects></_>
<_><rects><_>1 11 3 9 -1</_><_>2 11 1 9 3</_></rects></_>
<_><rects><_>8 0 3 1 -1</_><_>9 0 1 1 3</_></rects></_>
<_><rects><_>0 3 12 3 -1</_><_>6 3 6 3 2</_></rects></_>
<_><rects><_>7 7 3 6 -1</_><_>8 7 1 6 3</_></rects></_>
<_><rects><_>8 0 2 4 -1</_><_>8 2 2 2 2</_></rects></_>
<_><rects><_>6 5 4 15 -1</_><_>6 10 4 5 3</_></rects></_>
<_><rects><_>8 9 4 12 -1</_><_>8 13 4 4 3</_></rects></_>
<_><rects><_>3 2 6 2 -1</_><_>5 2 2 2 3</_></rects></_>
<_><rects><_>0 3 12 18 -1</_><_>0 3 6 9 2</_><_>6 12 6 9 2</_></rects></_>
<_><rects><_>0 20 10 1 -1</_><_>5 20 5 1 2</_></rects></_>
<_><rects><_>8 9 3 9 -1</_><_>9 9 1 9 3</_></rects></_>
<_><rects><_>6 18 4 4 -1</_><_>6 18 2 2 2</_><_>8 20 2 2 2</_></rects></_>
<_><rects><_>5 17 5 3 -1</_><_>5 18 5 1 3</_></rects></_>
<_><rects><_>9 17 3 3 -1</_><_>9 18 3 1 3</_></rects></_>
<_><rects><_>3 3 5 2 -1</_><_>3 4 5 1 2</_></rects></_>
<_><rects><_>2 3 8 3 -1</_><_>2 4 8 1 3</_></rects></_>
<_><rects><_>4 2 4 8 -1</_><_>4 6 4 4 2</_></rects></_>
<_><rects><_>6 15 6 6 -1</_><_>9 15 3 6 2</_></rects></_>
<_><rects><_>0 21 9 1 -1</_><_>3 21 3 1 3</_></rects></_>
<_><rects><_>1 1 8 3 -1</_><_>5 1 4 3 2</_></rects></_>
<_><rects><_>0 21 9 1 -1</_><_>3 21 3 1 3</_></rects></_>
<_><rects><_>4 1 3 3 -1</_><_>4 2 3 1 3</_></rects></_>
<_><rects><_>4 1 3 3 -1</_><_>4 2 3 1 3</_></rects></_>
<_><rects><_>0 7 4 5 -1</_><_>2 7 2 5 2</_></rects></_>
<_><rects><_>0 6 6 4 -1</_><_>3 6 3 4 2</_></rects></_>
<_><rects><_>3 0 1 6 -1</_><_>3 2 1 2 3</_></rects></_>
<_><rects><_>8 7 4 4 -1</_><_>10 7 2 4 2</_></rects></_>
<_><rects><_>8 3 4 6 -1</_><_>10 3 2 6 2</_></rects></_>
<_><rects><_>3 10 6 10 -1</_><_>3 15 6 5 2</_></rects></_>
<_><rects><_>8 18 4 1 -1</_><_>10 18 2 1 2</_></rects></_>
<_><rects><_>7 16 4 4 -1</_><_>9 16 2 4 2</_></rects></_>
<_><rects><_>10 18 2 4 -1</_><_>10 20 2 2 2</_></rects></_>
<_><rects><_>0 0 3 2 -1</_><_>1 0 1 2 3</_></rects></_>
<_><rects><_>0 0 3 2 -1</_><_>1 0 1 2 3</_></rects></_>
<_><rects><_>0 12 2 10 -1</_><_>0 17 2 5 2</_></rects></_>
<_><rects><_>2 0 10 3 -1</_><_>7 0 5 3 2</_></rects></_>
<_><rects><_>2 0 6 6 -1</_><_>4 0 2 6 3</_></rects></_>
<_><rects><_>8 16 4 6 -1</_><_>8 16 2 3 2</_><_>10 19 2 3 2</_></rects></_>
<_><rects><_>0 5 8 14 -1</_><_>4 5 4 14 2</_></rects></_>
<_><rects><_>6 2 2 6 -1</_><_>6 4 2 2 3</_></rects></_>
<_><rects><_>0 1 4 4 -1</_><_>0 1 2 2 2</_><_>2 3 2 2 2</_></rects></_>
<_><rects><_>0 11 6 10 -1</_><_>3 11 3 10 2</_></rects></_>
<_><rects><_>0 20 3 2 -1</_><_>0 21 3 1 2</_></rects></_>
<_><rects><_>4 17 5 4 -1</_><_>4 19 5 2 2</_></rects></_>
<_><rects><_>8 10 3 4 -1</_><_>9 10 1 4 3</_></rects></_>
<_><rects><_>0 1 12 6 -1</_><_>4 3 4 2 9</_></rects></_>
<_><rects><_>1 16 3 6 -1</_><_>1 19 3 3 2</_></rects></_>
<_><rects><_>8 5 3 11 -1</_><_>9 5 1 11 3</_></rects></_>
<_><rects><_>4 1 3 3 -1</_><_>4 2 3 1 3</_></rects></_>
<_><rects><_>3 4 8 18 -1</_><_>7 4 4 18 2</_></rects></_>
<_><rects><_>3 7 8 12 -1</_><_>7 7 4 12 2</_></rects></_>
<_><rects><_>2 17 4 4 -1</_><_>2 17 2 2 2</_><_>4 19 2 2 2</_></rects></_>
<_><rects><_>2 1 6 4 -1</_><_>4 1 2 4 3</_></rects></_>
<_><rects><_>8 21 3 1 -1</_><_>9 21 1 1 3</_></rects></_>
<_><rects><_>8 21 3 1 -1</_><_>9 21 1 1 3</_></rects></_>
<_><rects><_>1 1 2 8 -1</_><_>1 1 1 4 2</_><_>2 5 1 4 2</_></rects></_>
<_><rects><_>1 5 3 11 -1</_><_>2 5 1 11 3</_></rects></_>
<_><rects><_>0 1 3 6 -1</_><_>1 3 1 2 9</_></rects></_>
<_><rects><_>3 1 4 3 -1</_><_>5 1 2 3 2</_></rects></_>
<_><rects><_>3 19 4 3 -1</_><_>3 20 4 1 3</_></rects></_>
<_><rects><_>3 19 4 3 -1</_><_>3 20 4 1 3</_></rects></_>
<_><rects><_>2 18 10 4 -1</_><_>2 20 10 2 2</_></rects></_>
<_><rects><_>1 2 6 6 -1</_><_>1 5 6 3 2</_></rects></_>
<_><rects><_>10 21 2 1 -1</_><_>11 21 1 1 2</_></rects></_>
<_><rects><_>2 12 10 10 -1</_><_>2 17 10 5 2</_></rects></_>
<_><rects><_>8 0 4 4 -1</_><_>8 0 2 2 2</_><_>10 2 2 2 2</_></rects></_>
<_><rects><_>6 11 6 6 -1</_><_>9 11 3 6 2</_></rects></_>
<_><rects><_>4 18 5 3 -1</_><_>4 19 5 1 3</_></rects></_>
<_><rects><_>4 18 5 3 -1</_><_>4 19 5 1 3</_></rects></_>
<_><rects><_>2 4 10 16 -1</_><_>7 4 5 16 2</_></rects></_>
<_><rects><_>0 2 4 10 -1</_><_>0 2 2 5 2</_><_>2 7 2 5 2</_></rects></_>
<_><rects><_>7 1 2 3 -1</_><_>7 2 2 1 3</_></rects></_>
<_><rects><_>1 2 10 2 -1</_><_>1 3 10 1 2</_></rects></_>
<_><rects><_>1 20 2 1 -1</_><_>2 20 1 1 2</_></rects></_>
<_><rects><_>0 5 10 12 -1</_><_>5 5 5 12 2</_></rects></_>
<_><rects><_>7 3 1 2 -1</_><_>7 4 1 1 2</_></rects></_>
<_><rects><_>1 17 4 5 -1</_><_>3 17 2 5 2</_></rects></_>
<_><rects><_>0 6 4 3 -1</_><_>2 6 2 3 2</_></rects></_>
<_><rects><_>0 6 4 3 -1</_><_>2 6 2 3 2</_></rects></_>
<_><rects><_>5 1 5 6 -1</_><_>5 3 5 2 3</_></rects></_>
<_><rects><_>0 12 2 8 -1</_><_>0 12 1 4 2</_><_>1 16 1 4 2</_></rects></_>
<_><rects><_>4 18 2 3 -1</_><_>4 19 2 1 3</_></rects></_>
<_><rects><_>0 8 9 6 -1</_><_>3 8 3 6 3</_></rects></_>
<_><rects><_>0 12 4 2 -1</_><_>2 12 2 2 2</_></rects></_>
<_><rects><_>5 0 6 2 -1</_><_>7 0 2 2 3</_></rects></_>
<_><rects><_>9 9 2 4 -1</_><_>10 9 1 4 2</_></rects></_>
<_><rects><_>8 5 4 14 -1</_><_>10 5 2 14 2</_></rects></_>
<_><rects><_>4 19 1 2 -1</_><_>4 20 1 1 2</_></rects></_>
<_><rects><_>7 1 2 3 -1</_><_>7 2 2 1 3</_></rects></_>
<_><rects><_>5 3 6 12 -1</_><_>7 7 2 4 9</_></rects></_>
<_><rects><_>3 2 6 3 -1</_><_>5 2 2 3 3</_></rects></_>
<_><rects><_>4 2 6 3 -1</_><_>6 2 2 3 3</_></rects></_>
<_><rects><_>4 0 6 4 -1</_><_>6 0 2 4 3</_></rects></_>
<_><rects><_>2 20 8 2 -1</_><_>2 21 8 1 2</_></rects></_>
<_><rects><_>3 20 8 2 -1</_><_>7 20 4 2 2</_></rects></_>
<_><rects><_>0 13 12 9 -1</_><_>4 16 4 3 9</_></rects></_>
<_><rects><_>8 14 4 4 -1</_><_>10 14 2 4 2</_></rects></_>
<_><rects><_>1 12 8 10 -1</_><_>1 17 8 5 2</_></rects></_>
<_><rects><_>4 1 8 2 -1</_><_>8 1 4 2 2</_></rects></_>
<_><rects><_>10 21 2 1 -1</_><_>11 21 1 1 2</_></rects></_>
<_><rects><_>7 3 1 2 -1</_><_>7 4 1 1 2</_></rects></_>
<_><rects><_>6 1 1 9 -1</_><_>6 4 1 3 3</_></rects></_>
<_><rects><_>8 4 3 4 -1</_><_>8 6 3 2 2</_></rects></_>
<_><rects><_>2 13 2 4 -1</_><_>3 13 1 4 2</_></rects></_>
<_><rects><_>9 16 2 6 -1</_><_>9 19 2 3 2</_></rects></_>
<_><rects><_>1 7 3 8 -1</_><_>2 7 1 8 3</_></rects></_>
<_><rects><_>3 4 8 2 -1</_><_>3 5 8 1 2</_></rects></_>
<_><rects><_>1 14 2 8 -1</_><_>1 14 1 4 2</_><_>2 18 1 4 2</_></rects></_>
<_><rects><_>1 2 4 2 -1</_><_>3 2 2 2 2</_></rects></_>
<_><rects><_>1 0 2 1 -1</_><_>2 0 1 1 2</_></rects></_>
<_><rects><_>0 11 5 9 -1</_><_>0 14 5 3 3</_></rects></_>
<_><rects><_>1 4 2 1 -1</_><_>2 4 1 1 2</_></rects></_>
<_><rects><_>3 2 9 12 -1</_><_>6 6 3 4 9</_></rects></_>
<_><rects><_>1 0 6 1 -1</_><_>3 0 2 1 3</_></rects></_>
<_><rects><_>2 21 10 1 -1</_><_>7 21 5 1 2</_></rects></_>
<_><rects><_>0 5 6 10 -1</_><_>2 5 2 10 3</_></rects></_>
<_><rects><_>0 2 12 3 -1</_><_>4 3 4 1 9</_></rects></_>
<_><rects><_>8 9 4 4 -1</_><_>10 9 2 4 2</_></rects></_>
<_><rects><_>3 7 9 10 -1</_><_>6 7 3 10 3</_></rects></_>
<_><rects><_>8 0 3 1 -1</_><_>9 0 1 1 3</_></rects></_>
<_><rects><_>8 0 3 1 -1</_><_>9 0 1 1 3</_></rects></_>
<_><rects><_>5 0 2 3 -1</_><_>5 1 2 1 3</_></rects></_>
<_><rects><_>5 0 2 3 -1</_><_>5 1 2 1 3</_></rects></_>
<_><rects><_>8 16 4 6 -1</_><_>10 16 2 6 2</_></rects></_>
<_><rects><_>0 6 4 12 -1</_><_>2 6 2 12 2</_></rects></_>
<_><rects><_>0 16 4 4 -1</_><_>0 16 2 2 2</_><_>2 18 2 2 2</_></rects></_>
<_><rects><_>0 17 1 4 -1</_><_>0 19 1 2 2</_></rects></_>
<_><rects><_>2 21 10 1 -1</_><_>7 21 5 1 2</_></rects></_>
<_><rects><_>2 1 8 3 -1</_><_>6 1 4 3 2</_></rects></_>
<_><rects><_>1 2 8 1 -1</_><_>5 2 4 1 2</_></rects></_>
<_><rects><_>0 15 4 5 -1</_><_>2 15 2 5 2</_></rects></_>
<_><rects><_>8 0 2 6 -1</_><_>9 0 1 6 2</_></rects></_>
<_><rects><_>1 18 9 3 -1</_><_>1 19 9 1 3</_></rects></_>
<_><rects><_>1 18 9 3 -1</_><_>1 19 9 1 3</_></rects></_>
<_><rects><_>3 11 3 8 -1</_><_>3 15 3 4 2</_></rects></_>
<_><rects><_>0 8 2 14 -1</_><_>0 8 1 7 2</_><_>1 15 1 7 2</_></rects></_>
<_><rects><_>2 4 7 3 -1</_><_>2 5 7 1 3</_></rects></_>
<_><rects><_>1 5 3 8 -1</_><_>2 5 1 8 3</_></rects></_>
<_><rects><_>3 21 4 1 -1</_><_>5 21 2 1 2</_></rects></_>
<_><rects><_>1 14 11 8 -1</_><_>1 18 11 4 2</_></rects></_>
<_><rects><_>1 2 9 2 -1</_><_>1 3 9 1 2</_></rects></_>
<_><rects><_>4 1 7 3 -1</_><_>4 2 7 1 3</_></rects></_>
<_><rects><_>4 1 2 2 -1</_><_>4 2 2 1 2</_></rects></_>
<_><rects><_>0 8 1 4 -1</_><_>0 10 1 2 2</_></rects></_>
<_><rects><_>1 19 1 3 -1</_><_>1 20 1 1 3</_></rects></_>
<_><rects><_>0 14 12 7 -1</_><_>4 14 4 7 3</_></rects></_>
<_><rects><_>0 18 12 4 -1</_><_>0 20 12 2 2</_></rects></_>
<_><rects><_>3 17 7 3 -1</_><_>3 18 7 1 3</_></rects></_>
<_><rects><_>1 19 1 3 -1</_><_>1 20 1 1 3</_></rects></_>
<_><rects><_>4 19 7 2 -1</_><_>4 20 7 1 2</_></rects></_>
<_><rects><_>7 10 4 2 -1</_><_>9 10 2 2 2</_></rects></_>
<_><rects><_>5 16 5 6 -1</_><_>5 18 5 2 3</_></rects></_>
<_><rects><_>8 8 4 12 -1</_><_>10 8 2 12 2</_></rects></_>
<_><rects><_>0 0 12 5 -1</_><_>4 0 4 5 3</_></rects></_>
<_><rects><_>0 0 6 18 -1</_><_>0 0 3 9 2</_><_>3 9 3 9 2</_></rects></_>
<_><rects><_>1 3 5 3 -1</_><_>1 4 5 1 3</_></rects></_>
<_><rects><_>1 3 2 3 -1</_><_>1 4 2 1 3</_></rects></_>
<_><rects><_>3 7 6 6 -1</_><_>3 10 6 3 2</_></rects></_>
<_><rects><_>6 4 3 14 -1</_><_>6 11 3 7 2</_></rects></_>
<_><rects><_>1 11 2 10 -1</_><_>1 16 2 5 2</_></rects></_>
<_><rects><_>3 21 4 1 -1</_><_>5 21 2 1 2</_></rects></_>
<_><rects><_>1 0 6 1 -1</_><_>3 0 2 1 3</_></rects></_>
<_><rects><_>9 3 2 2 -1</_><_>9 3 1 1 2</_><_>10 4 1 1 2</_></rects></_>
<_><rects><_>6 3 4 3 -1</_><_>6 4 4 1 3</_></rects></_>
<_><rects><_>10 2 2 6 -1</_><_>10 4 2 2 3</_></rects></_>
<_><rects><_>1 19 6 2 -1</_><_>1 19 3 1 2</_><_>4 20 3 1 2</_></rects></_>
<_><rects><_>9 19 3 3 -1</_><_>10 19 1 3 3</_></rects></_>
<_><rects><_>9 15 3 6 -1</_><_>9 17 3 2 3</_></rects></_>
<_><rects><_>5 2 3 6 -1</_><_>6 4 1 2 9</_></rects></_>
<_><rects><_>5 8 3 6 -1</_><_>6 8 1 6 3</_></rects></_>
<_><rects><_>11 2 1 4 -1</_><_>11 4 1 2 2</_></rects></_>
<_><rects><_>11 17 1 4 -1</_><_>11 19 1 2 2</_></rects></_>
<_><rects><_>8 15 4 4 -1</_><_>8 17 4 2 2</_></rects></_>
<_><rects><_>10 8 2 6 -1</_><_>10 8 1 3 2</_><_>11 11 1 3 2</_></rects></_>
<_><rects><_>3 0 2 6 -1</_><_>3 3 2 3 2</_></rects></_>
<_><rects><_>3 1 8 6 -1</_><_>3 3 8 2 3</_></rects></_>
<_><rects><_>2 3 4 2 -1</_><_>4 3 2 2 2</_></rects></_>
<_><rects><_>2 3 5 4 -1</_><_>2 5 5 2 2</_></rects></_>
<_><rects><_>3 0 2 1 -1</_><_>4 0 1 1 2</_></rects></_>
<_><rects><_>0 12 4 7 -1</_><_>2 12 2 7 2</_></rects></_>
<_><rects><_>2 0 9 6 -1</_><_>2 2 9 2 3</_></rects></_>
<_><rects><_>2 21 6 1 -1</_><_>4 21 2 1 3</_></rects></_>
<_><rects><_>1 1 9 4 -1</_><_>4 1 3 4 3</_></rects></_>
<_><rects><_>3 10 9 12 -1</_><_>3 16 9 6 2</_></rects></_>
<_><rects><_>0 12 4 7 -1</_><_>2 12 2 7 2</_></rects></_>
<_><rects><_>8 20 4 2 -1</_><_>10 20 2 2 2</_></rects></_>
<_><rects><_>8 14 4 4 -1</_><_>10 14 2 4 2</_></rects></_>
<_><rects><_>8 2 4 16 -1</_><_>10 2 2 16 2</_></rects></_>
<_><rects><_>0 12 6 2 -1</_><_>3 12 3 2 2</_></rects></_>
<_><rects><_>4 21 3 1 -1</_><_>5 21 1 1 3</_></rects></_>
<_><rects><_>0 11 9 4 -1</_><_>3 11 3 4 3</_></rects></_>
<_><rects><_>0 20 4 1 -1</_><_>2 20 2 1 2</_></rects></_>
<_><rects><_>0 1 12 3 -1</_><_>4 2 4 1 9</_></rects></_>
<_><rects><_>8 0 3 1 -1</_><_>9 0 1 1 3</_></rects></_>
<_><rects><_>11 15 1 6 -1</_><_>11 18 1 3 2</_></rects></_>
<_><rects><_>0 18 10 3 -1</_><_>0 19 10 1 3</_></rects></_>
<_><rects><_>0 18 10 3 -1</_><_>0 19 10 1 3</_></rects></_>
<_><rects><_>1 18 1 4 -1</_><_>1 20 1 2 2</_></rects></_>
<_><rects><_>3 3 1 18 -1</_><_>3 9 1 6 3</_></rects></_>
<_><rects><_>3 8 5 3 -1</_><_>3 9 5 1 3</_></rects></_>
<_><rects><_>0 3 1 6 -1</_><_>0 5 1 2 3</_></rects></_>
<_><rects><_>8 0 3 1 -1</_><_>9 0 1 1 3</_></rects></_>
<_><rects><_>1 1 10 3 -1</_><_>1 2 10 1 3</_></rects></_>
<_><rects><_>3 3 8 2 -1</_><_>7 3 4 2 2</_></rects></_>
<_><rects><_>7 1 2 4 -1</_><_>8 1 1 4 2</_></rects></_>
<_><rects><_>8 11 2 8 -1</_><_>9 11 1 8 2</_></rects></_>
<_><rects><_>8 10 4 2 -1</_><_>10 10 2 2 2</_></rects></_>
<_><rects><_>8 14 3 7 -1</_><_>9 14 1 7 3</_></rects></_>
<_><rects><_>1 1 10 3 -1</_><_>1 2 10 1 3</_></rects></_>
<_><rects><_>0 3 1 6 -1</_><_>0 5 1 2 3</_></rects></_>
<_><rects><_>7 2 4 2 -1</_><_>7 2 2 1 2</_><_>9 3 2 1 2</_></rects></_>
<_><rects><_>0 0 3 3 -1</_><_>1 1 1 1 9</_></rects></_>
<_><rects><_>1 18 1 4 -1</_><_>1 20 1 2 2</_></rects></_>
<_><rects><_>10 10 2 6 -1</_><_>10 10 1 3 2</_><_>11 13 1 3 2</_></rects></_>
<_><rects><_>10 10 2 6 -1</_><_>10 10 1 3 2</_><_>11 13 1 3 2</_></rects></_>
<_><rects><_>7 16 3 3 -1</_><_>8 16 1 3 3</_></rects></_>
<_><rects><_>3 14 6 8 -1</_><_>3 14 3 4 2</_><_>6 18 3 4 2</_></rects></_>
<_><rects><_>2 10 10 8 -1</_><_>7 10 5 8 2</_></rects></_>
<_><rects><_>1 5 2 6 -1</_><_>2 5 1 6 2</_></rects></_>
<_><rects><_>1 7 3 6 -1</_><_>2 7 1 6 3</_></rects></_>
<_><rects><_>3 1 4 3 -1</_><_>5 1 2 3 2</_></rects></_>
<_><rects><_>1 2 6 3 -1</_><_>3 2 2 3 3</_></rects></_>
<_><rects><_>3 13 9 9 -1</_><_>6 16 3 3 9</_></rects></_>
<_><rects><_>2 0 7 3 -1</_><_>2 1 7 1 3</_></rects></_>
<_><rects><_>0 18 2 2 -1</_><_>0 18 1 1 2</_><_>1 19 1 1 2</_></rects></_>
<_><rects><_>4 0 5 3 -1</_><_>4 1 5 1 3</_></rects></_>
<_><rects><_>0 1 6 4 -1</_><_>0 1 3 2 2</_><_>3 3 3 2 2</_></rects></_>
<_><rects><_>1 0 4 6 -1</_><_>3 0 2 6 2</_></rects></_>
<_><rects><_>1 10 4 2 -1</_><_>3 10 2 2 2</_></rects></_>
<_><rects><_>3 0 2 1 -1</_><_>4 0 1 1 2</_></rects></_>
<_><rects><_>1 3 9 18 -1</_><_>4 9 3 6 9</_></rects></_>
<_><rects><_>0 0 2 11 -1</_><_>1 0 1 11 2</_></rects></_>
<_><rects><_>9 17 1 2 -1</_><_>9 18 1 1 2</_></rects></_>
<_><rects><_>7 10 3 3 -1</_><_>8 10 1 3 3</_></rects></_>
<_><rects><_>1 0 6 4 -1</_><_>1 0 3 2 2</_><_>4 2 3 2 2</_></rects></_>
<_><rects><_>3 19 8 3 -1</_><_>3 20 8 1 3</_></rects></_>
<_><rects><_>7 19 5 3 -1</_><_>7 20 5 1 3</_></rects></_>
<_><rects><_>1 18 6 4 -1</_><_>1 20 6 2 2</_></rects></_>
<_><rects><_>0 17 12 4 -1</_><_>4 17 4 4 3</_></rects></_>
<_><rects><_>1 10 4 2 -1</_><_>3 10 2 2 2</_></rects></_>
<_><rects><_>6 4 1 3 -1</_><_>6 5 1 1 3</_></rects></_>
<_><rects><_>0 7 10 13 -1</_><_>5 7 5 13 2</_></rects></_>
<_><rects><_>1 18 1 4 -1</_><_>1 20 1 2 2</_></rects></_>
<_><rects><_>6 1 3 6 -1</_><_>6 3 3 2 3</_></rects></_>
<_><rects><_>8 1 1 10 -1</_><_>8 6 1 5 2</_></rects></_>
<_><rects><_>9 0 2 12 -1</_><_>9 4 2 4 3</_></rects></_>
<_><rects><_>7 4 4 1 -1</_><_>9 4 2 1 2</_></rects></_>
<_><rects><_>3 16 7 6 -1</_><_>3 19 7 3 2</_></rects></_>
<_><rects><_>0 15 1 6 -1</_><_>0 18 1 3 2</_></rects></_>
<_><rects><_>8 0 2 1 -1</_><_>9 0 1 1 2</_></rects></_>
<_><rects><_>8 0 4 5 -1</_><_>10 0 2 5 2</_></rects></_>
<_><rects><_>2 21 6 1 -1</_><_>4 21 2 1 3</_></rects></_>
<_><rects><_>6 1 6 12 -1</_><_>8 5 2 4 9</_></rects></_>
<_><rects><_>11 1 1 9 -1</_><_>11 4 1 3 3</_></rects></_>
<_><rects><_>2 3 2 2 -1</_><_>3 3 1 2 2</_></rects></_>
<_><rects><_>8 0 3 1 -1</_><_>9 0 1 1 3</_></rects></_>
<_><rects><_>9 2 3 9 -1</_><_>9 5 3 3 3</_></rects></_>
<_><rects><_>11 17 1 4 -1</_><_>11 19 1 2 2</_></rects></_>
<_><rects><_>1 16 2 6 -1</_><_>1 19 2 3 2</_></rects></_>
<_><rects><_>0 13 9 9 -1</_><_>3 16 3 3 9</_></rects></_>
<_><rects><_>0 9 4 5 -1</_><_>2 9 2 5 2</_></rects></_>
<_><rects><_>2 0 7 6 -1</_><_>2 2 7 2 3</_></rects></_>
<_><rects><_>0 6 4 11 -1</_><_>2 6 2 11 2</_></rects></_>
<_><rects><_>1 15 4 7 -1</_><_>3 15 2 7 2</_></rects></_>
<_><rects><_>0 10 1 12 -1</_><_>0 16 1 6 2</_></rects></_>
<_><rects><_>2 18 4 2 -1</_><_>2 18 2 1 2</_><_>4 19 2 1 2</_></rects></_>
<_><rects><_>2 18 4 2 -1</_><_>2 18 2 1 2</_><_>4 19 2 1 2</_></rects></_>
<_><rects><_>0 18 2 3 -1</_><_>0 19 2 1 3</_></rects></_>
<_><rects><_>5 21 3 1 -1</_><_>6 21 1 1 3</_></rects></_>
<_><rects><_>8 9 4 12 -1</_><_>10 9 2 12 2</_></rects></_>
<_><rects><_>9 4 2 9 -1</_><_>10 4 1 9 2</_></rects></_>
<_><rects><_>2 1 5 6 -1</_><_>2 3 5 2 3</_></rects></_>
<_><rects><_>8 8 3 5 -1</_><_>9 8 1 5 3</_></rects></_>
<_><rects><_>5 1 6 3 -1</_><_>7 1 2 3 3</_></rects></_>
<_><rects><_>3 6 6 15 -1</_><_>6 6 3 15 2</_></rects></_>
<_><rects><_>4 2 2 2 -1</_><_>4 3 2 1 2</_></rects></_>
<_><rects><_>6 2 2 3 -1</_><_>6 3 2 1 3</_></rects></_>
<_><rects><_>3 9 8 4 -1</_><_>7 9 4 4 2</_></rects></_>
<_><rects><_>8 1 4 16 -1</_><_>8 1 2 8 2</_><_>10 9 2 8 2</_></rects></_>
<_><rects><_>6 2 2 3 -1</_><_>6 3 2 1 3</_></rects></_>
<_><rects><_>1 1 2 8 -1</_><_>1 1 1 4 2</_><_>2 5 1 4 2</_></rects></_>
<_><rects><_>1 18 4 4 -1</_><_>1 18 2 2 2</_><_>3 20 2 2 2</_></rects></_>
<_><rects><_>0 0 3 2 -1</_><_>1 0 1 2 3</_></rects></_>
<_><rects><_>0 0 3 2 -1</_><_>1 0 1 2 3</_></rects></_>
<_><rects><_>9 18 3 4 -1</_><_>9 20 3 2 2</_></rects></_>
<_><rects><_>2 11 9 6 -1</_><_>5 13 3 2 9</_></rects></_>
<_><rects><_>10 13 2 6 -1</_><_>10 13 1 3 2</_><_>11 16 1 3 2</_></rects></_>
<_><rects><_>4 16 8 6 -1</_><_>4 18 8 2 3</_></rects></_>
<_><rects><_>2 20 4 2 -1</_><_>2 20 2 1 2</_><_>4 21 2 1 2</_></rects></_>
<_><rects><_>0 11 1 2 -1</_><_>0 12 1 1 2</_></rects></_>
<_><rects><_>0 2 9 2 -1</_><_>3 2 3 2 3</_></rects></_>
<_><rects><_>1 1 2 11 -1</_><_>2 1 1 11 2</_></rects></_>
<_><rects><_>1 4 2 5 -1</_><_>2 4 1 5 2</_></rects></_>
<_><rects><_>10 13 2 6 -1</_><_>10 13 1 3 2</_><_>11 16 1 3 2</_></rects></_>
<_><rects><_>3 10 8 3 -1</_><_>3 11 8 1 3</_></rects></_>
<_><rects><_>2 11 10 6 -1</_><_>2 13 10 2 3</_></rects></_>
<_><rects><_>7 0 2 2 -1</_><_>7 0 1 1 2</_><_>8 1 1 1 2</_></rects></_>
<_><rects><_>3 15 5 3 -1</_><_>3 16 5 1 3</_></rects></_>
<_><rects><_>5 11 5 3 -1</_><_>5 12 5 1 3</_></rects></_>
<_><rects><_>6 3 4 6 -1</_><_>6 6 4 3 2</_></rects></_>
<_><rects><_>1 3 7 3 -1</_><_>1 4 7 1 3</_></rects></_>
<_><rects><_>7 3 4 3 -1</_><_>7 4 4 1 3</_></rects></_>
<_><rects><_>0 18 2 3 -1</_><_>0 19 2 1 3</_></rects></_>
<_><rects><_>3 18 7 3 -1</_><_>3 19 7 1 3</_></rects></_>
<_><rects><_>3 18 7 3 -1</_><_>3 19 7 1 3</_></rects></_>
<_><rects><_>5 6 1 9 -1</_><_>5 9 1 3 3</_></rects></_>
<_><rects><_>10 13 2 2 -1</_><_>10 13 1 1 2</_><_>11 14 1 1 2</_></rects></_>
<_><rects><_>5 7 6 9 -1</_><_>7 10 2 3 9</_></rects></_>
<_><rects><_>3 18 7 3 -1</_><_>3 19 7 1 3</_></rects></_>
<_><rects><_>1 1 6 18 -1</_><_>3 7 2 6 9</_></rects></_>
<_><rects><_>5 15 6 6 -1</_><_>7 17 2 2 9</_></rects></_>
<_><rects><_>7 17 4 3 -1</_><_>9 17 2 3 2</_></rects></_>
<_><rects><_>5 1 6 3 -1</_><_>7 1 2 3 3</_></rects></_>
<_><rects><_>0 16 6 6 -1</_><_>0 16 3 3 2</_><_>3 19 3 3 2</_></rects></_>
<_><rects><_>11 0 1 3 -1</_><_>11 1 1 1 3</_></rects></_>
<_><rects><_>8 0 4 4 -1</_><_>10 0 2 4 2</_></rects></_>
<_><rects><_>0 0 12 9 -1</_><_>6 0 6 9 2</_></rects></_>
<_><rects><_>0 16 4 6 -1</_><_>0 16 2 3 2</_><_>2 19 2 3 2</_></rects></_>
<_><rects><_>0 2 10 6 -1</_><_>0 5 10 3 2</_></rects></_>
<_><rects><_>2 21 2 1 -1</_><_>3 21 1 1 2</_></rects></_>
<_><rects><_>2 21 2 1 -1</_><_>3 21 1 1 2</_></rects></_>
<_><rects><_>10 19 2 3 -1</_><_>11 19 1 3 2</_></rects></_>
<_><rects><_>1 3 4 1 -1</_><_>3 3 2 1 2</_></rects></_>
<_><rects><_>8 10 2 12 -1</_><_>8 16 2 6 2</_></rects></_>
<_><rects><_>0 16 4 6 -1</_><_>0 16 2 3 2</_><_>2 19 2 3 2</_></rects></_>
<_><rects><_>9 0 3 2 -1</_><_>10 0 1 2 3</_></rects></_>
<_><rects><_>9 0 3 2 -1</_><_>10 0 1 2 3</_></rects></_>
<_><rects><_>10 2 2 8 -1</_><_>10 6 2 4 2</_></rects></_>
<_><rects><_>8 6 4 2 -1</_><_>10 6 2 2 2</_></rects></_>
<_><rects><_>8 6 4 2 -1</_><_>10 6 2 2 2</_></rects></_>
<_><rects><_>1 3 11 12 -1</_><_>1 7 11 4 3</_></rects></_>
<_><rects><_>5 0 3 2 -1</_><_>5 1 3 1 2</_></rects></_>
<_><rects><_>1 8 8 12 -1</_><_>5 8 4 12 2</_></rects></_>
<_><rects><_>0 9 2 10 -1</_><_>0 9 1 5 2</_><_>1 14 1 5 2</_></rects></_>
<_><rects><_>0 3 12 3 -1</_><_>6 3 6 3 2</_></rects></_>
<_><rects><_>0 2 3 6 -1</_><_>0 4 3 2 3</_></rects></_>
<_><rects><_>3 1 2 3 -1</_><_>3 2 2 1 3</_></rects></_>
<_><rects><_>3 1 2 3 -1</_><_>3 2 2 1 3</_></rects></_>
<_><rects><_>0 9 4 12 -1</_><_>2 9 2 12 2</_></rects></_>
<_><rects><_>3 18 5 2 -1</_><_>3 19 5 1 2</_></rects></_>
<_><rects><_>0 9 2 10 -1</_><_>0 9 1 5 2</_><_>1 14 1 5 2</_></rects></_>
<_><rects><_>2 18 2 2 -1</_><_>2 18 1 1 2</_><_>3 19 1 1 2</_></rects></_>
<_><rects><_>7 3 3 2 -1</_><_>7 4 3 1 2</_></rects></_>
<_><rects><_>4 2 6 2 -1</_><_>7 2 3 2 2</_></rects></_>
<_><rects><_>5 0 3 18 -1</_><_>6 6 1 6 9</_></rects></_>
<_><rects><_>10 19 2 3 -1</_><_>11 19 1 3 2</_></rects></_>
<_><rects><_>8 10 4 5 -1</_><_>10 10 2 5 2</_></rects></_>
<_><rects><_>5 6 4 6 -1</_><_>5 9 4 3 2</_></rects></_>
<_><rects><_>6 1 6 2 -1</_><_>6 1 3 1 2</_><_>9 2 3 1 2</_></rects></_>
<_><rects><_>3 5 9 12 -1</_><_>6 9 3 4 9</_></rects></_>
<_><rects><_>2 11 6 6 -1</_><_>4 13 2 2 9</_></rects></_>
<_><rects><_>0 0 11 9 -1</_><_>0 3 11 3 3</_></rects></_>
<_><rects><_>5 5 7 6 -1</_><_>5 7 7 2 3</_></rects></_>
<_><rects><_>1 10 8 12 -1</_><_>1 10 4 6 2</_><_>5 16 4 6 2</_></rects></_>
<_><rects><_>4 20 6 2 -1</_><_>6 20 2 2 3</_></rects></_>
<_><rects><_>1 7 3 5 -1</_><_>2 7 1 5 3</_></rects></_>
<_><rects><_>0 9 6 1 -1</_><_>2 9 2 1 3</_></rects></_>
<_><rects><_>7 0 4 12 -1</_><_>9 0 2 12 2</_></rects></_>
<_><rects><_>0 1 10 1 -1</_><_>5 1 5 1 2</_></rects></_>
<_><rects><_>8 3 3 13 -1</_><_>9 3 1 13 3</_></rects></_>
<_><rects><_>6 5 6 15 -1</_><_>8 5 2 15 3</_></rects></_>
<_><rects><_>6 6 6 10 -1</_><_>8 6 2 10 3</_></rects></_>
<_><rects><_>1 13 10 6 -1</_><_>1 13 5 3 2</_><_>6 16 5 3 2</_></rects></_>
<_><rects><_>10 11 2 6 -1</_><_>10 11 1 3 2</_><_>11 14 1 3 2</_></rects></_>
<_><rects><_>3 2 6 18 -1</_><_>5 8 2 6 9</_></rects></_>
<_><rects><_>2 3 10 12 -1</_><_>7 3 5 12 2</_></rects></_>
<_><rects><_>8 10 4 3 -1</_><_>10 10 2 3 2</_></rects></_>
<_><rects><_>3 18 6 4 -1</_><_>5 18 2 4 3</_></rects></_>
<_><rects><_>3 9 7 3 -1</_><_>3 10 7 1 3</_></rects></_>
<_><rects><_>3 0 3 1 -1</_><_>4 0 1 1 3</_></rects></_>
<_><rects><_>2 7 3 6 -1</_><_>2 10 3 3 2</_></rects></_>
<_><rects><_>4 3 3 12 -1</_><_>4 7 3 4 3</_></rects></_>
<_><rects><_>2 7 2 2 -1</_><_>3 7 1 2 2</_></rects></_>
<_><rects><_>0 1 10 3 -1</_><_>0 2 10 1 3</_></rects></_>
<_><rects><_>2 7 2 2 -1</_><_>3 7 1 2 2</_></rects></_>
<_><rects><_>9 4 3 2 -1</_><_>9 5 3 1 2</_></rects></_>
<_><rects><_>2 18 2 2 -1</_><_>2 18 1 1 2</_><_>3 19 1 1 2</_></rects></_>
<_><rects><_>3 18 2 3 -1</_><_>3 19 2 1 3</_></rects></_>
<_><rects><_>0 18 3 3 -1</_><_>1 19 1 1 9</_></rects></_>
<_><rects><_>0 1 10 3 -1</_><_>0 2 10 1 3</_></rects></_>
<_><rects><_>4 17 8 2 -1</_><_>4 17 4 1 2</_><_>8 18 4 1 2</_></rects></_>
<_><rects><_>7 15 4 6 -1</_><_>7 15 2 3 2</_><_>9 18 2 3 2</_></rects></_>
<_><rects><_>8 10 2 8 -1</_><_>9 10 1 8 2</_></rects></_>
<_><rects><_>2 10 3 12 -1</_><_>3 14 1 4 9</_></rects></_>
<_><rects><_>1 9 6 12 -1</_><_>3 13 2 4 9</_></rects></_>
<_><rects><_>0 14 8 8 -1</_><_>0 14 4 4 2</_><_>4 18 4 4 2</_></rects></_>
<_><rects><_>9 0 3 3 -1</_><_>9 1 3 1 3</_></rects></_>
<_><rects><_>2 2 5 6 -1</_><_>2 5 5 3 2</_></rects></_>
<_><rects><_>8 16 1 6 -1</_><_>8 19 1 3 2</_></rects></_>
<_><rects><_>0 20 2 2 -1</_><_>1 20 1 2 2</_></rects></_>
<_><rects><_>0 20 2 2 -1</_><_>1 20 1 2 2</_></rects></_>
<_><rects><_>0 0 4 4 -1</_><_>0 0 2 2 2</_><_>2 2 2 2 2</_></rects></_>
<_><rects><_>11 10 1 12 -1</_><_>11 14 1 4 3</_></rects></_>
<_><rects><_>0 0 3 4 -1</_><_>1 0 1 4 3</_></rects></_>
<_><rects><_>1 0 8 4 -1</_><_>1 0 4 2 2</_><_>5 2 4 2 2</_></rects></_>
<_><rects><_>0 12 4 10 -1</_><_>2 12 2 10 2</_></rects></_>
<_><rects><_>0 18 11 2 -1</_><_>0 19 11 1 2</_></rects></_>
<_><rects><_>0 20 2 2 -1</_><_>0 21 2 1 2</_></rects></_>
<_><rects><_>0 0 3 1 -1</_><_>1 0 1 1 3</_></rects></_>
<_><rects><_>1 5 11 16 -1</_><_>1 13 11 8 2</_></rects></_>
<_><rects><_>1 7 10 15 -1</_><_>6 7 5 15 2</_></rects></_>
<_><rects><_>0 0 3 1 -1</_><_>1 0 1 1 3</_></rects></_>
<_><rects><_>3 2 6 4 -1</_><_>5 2 2 4 3</_></rects></_>
<_><rects><_>0 4 4 2 -1</_><_>0 5 4 1 2</_></rects></_>
<_><rects><_>0 4 2 3 -1</_><_>0 5 2 1 3</_></rects></_>
<_><rects><_>2 3 6 2 -1</_><_>2 4 6 1 2</_></rects></_>
<_><rects><_>4 3 7 3 -1</_><_>4 4 7 1 3</_></rects></_>
<_><rects><_>2 3 7 6 -1</_><_>2 6 7 3 2</_></rects></_>
<_><rects><_>4 8 8 8 -1</_><_>4 8 4 4 2</_><_>8 12 4 4 2</_></rects></_>
<_><rects><_>0 0 4 4 -1</_><_>0 0 2 2 2</_><_>2 2 2 2 2</_></rects></_>
<_><rects><_>1 16 4 6 -1</_><_>1 16 2 3 2</_><_>3 19 2 3 2</_></rects></_>
<_><rects><_>1 16 6 2 -1</_><_>3 16 2 2 3</_></rects></_>
<_><rects><_>8 5 4 2 -1</_><_>10 5 2 2 2</_></rects></_>
<_><rects><_>8 5 4 2 -1</_><_>10 5 2 2 2</_></rects></_>
<_><rects><_>0 0 10 8 -1</_><_>0 0 5 4 2</_><_>5 4 5 4 2</_></rects></_>
<_><rects><_>2 1 6 4 -1</_><_>4 1 2 4 3</_></rects></_>
<_><rects><_>0 10 12 12 -1</_><_>0 16 12 6 2</_></rects></_>
<_><rects><_>6 6 2 8 -1</_><_>6 10 2 4 2</_></rects></_>
<_><rects><_>6 14 6 8 -1</_><_>6 14 3 4 2</_><_>9 18 3 4 2</_></rects></_>
<_><rects><_>8 13 4 6 -1</_><_>10 13 2 6 2</_></rects></_>
<_><rects><_>8 13 4 6 -1</_><_>10 13 2 6 2</_></rects></_>
<_><rects><_>7 0 5 18 -1</_><_>7 6 5 6 3</_></rects></_>
<_><rects><_>2 2 8 2 -1</_><_>6 2 4 2 2</_></rects></_>
<_><rects><_>10 16 2 4 -1</_><_>11 16 1 4 2</_></rects></_>
<_><rects><_>3 4 6 3 -1</_><_>5 5 2 1 9</_></rects></_>
<_><rects><_>3 2 6 3 -1</_><_>3 3 6 1 3</_></rects></_>
<_><rects><_>3 1 3 3 -1</_><_>3 2 3 1 3</_></rects></_>
<_><rects><_>9 13 3 9 -1</_><_>10 16 1 3 9</_></rects></_>
<_><rects><_>3 19 7 3 -1</_><_>3 20 7 1 3</_></rects></_>
<_><rects><_>9 16 2 4 -1</_><_>9 16 1 2 2</_><_>10 18 1 2 2</_></rects></_>
<_><rects><_>4 14 8 4 -1</_><_>4 16 8 2 2</_></rects></_>
<_><rects><_>8 2 4 2 -1</_><_>10 2 2 2 2</_></rects></_>
<_><rects><_>1 7 2 2 -1</_><_>2 7 1 2 2</_></rects></_>
<_><rects><_>7 18 1 4 -1</_><_>7 20 1 2 2</_></rects></_>
<_><rects><_>2 1 6 4 -1</_><_>4 1 2 4 3</_></rects></_>
<_><rects><_>7 18 5 3 -1</_><_>7 19 5 1 3</_></rects></_>
<_><rects><_>3 9 6 3 -1</_><_>3 10 6 1 3</_></rects></_>
<_><rects><_>3 9 6 3 -1</_><_>3 10 6 1 3</_></rects></_>
<_><rects><_>0 10 4 2 -1</_><_>0 11 4 1 2</_></rects></_>
<_><rects><_>7 16 3 6 -1</_><_>8 18 1 2 9</_></rects></_>
<_><rects><_>8 18 4 3 -1</_><_>10 18 2 3 2</_></rects></_>
<_><rects><_>0 9 10 8 -1</_><_>5 9 5 8 2</_></rects></_>
<_><rects><_>0 20 8 2 -1</_><_>4 20 4 2 2</_></rects></_>
<_><rects><_>3 9 3 9 -1</_><_>4 12 1 3 9</_></rects></_>
<_><rects><_>3 3 6 14 -1</_><_>3 3 3 7 2</_><_>6 10 3 7 2</_></rects></_>
<_><rects><_>4 11 4 6 -1</_><_>4 13 4 2 3</_></rects></_>
<_><rects><_>4 0 3 1 -1</_><_>5 0 1 1 3</_></rects></_>
<_><rects><_>5 2 1 6 -1</_><_>5 4 1 2 3</_></rects></_>
<_><rects><_>7 16 2 4 -1</_><_>7 16 1 2 2</_><_>8 18 1 2 2</_></rects></_>
<_><rects><_>0 4 6 8 -1</_><_>3 4 3 8 2</_></rects></_>
<_><rects><_>9 0 3 3 -1</_><_>10 1 1 1 9</_></rects></_>
<_><rects><_>2 0 9 4 -1</_><_>5 0 3 4 3</_></rects></_>
<_><rects><_>4 11 4 6 -1</_><_>4 13 4 2 3</_></rects></_>
<_><rects><_>1 10 4 3 -1</_><_>3 10 2 3 2</_></rects></_>
<_><rects><_>1 3 6 19 -1</_><_>3 3 2 19 3</_></rects></_>
<_><rects><_>8 2 2 2 -1</_><_>8 2 1 1 2</_><_>9 3 1 1 2</_></rects></_>
<_><rects><_>4 1 4 4 -1</_><_>4 3 4 2 2</_></rects></_>
<_><rects><_>7 1 2 10 -1</_><_>7 6 2 5 2</_></rects></_>
<_><rects><_>3 1 6 4 -1</_><_>5 1 2 4 3</_></rects></_>
<_><rects><_>0 17 4 4 -1</_><_>0 17 2 2 2</_><_>2 19 2 2 2</_></rects></_>
<_><rects><_>3 0 6 5 -1</_><_>5 0 2 5 3</_></rects></_>
<_><rects><_>11 7 1 6 -1</_><_>11 10 1 3 2</_></rects></_>
<_><rects><_>0 6 10 10 -1</_><_>5 6 5 10 2</_></rects></_>
<_><rects><_>1 2 10 4 -1</_><_>1 4 10 2 2</_></rects></_>
<_><rects><_>7 2 2 2 -1</_><_>7 3 2 1 2</_></rects></_>
<_><rects><_>10 2 2 6 -1</_><_>10 4 2 2 3</_></rects></_>
<_><rects><_>9 10 1 12 -1</_><_>9 16 1 6 2</_></rects></_>
<_><rects><_>3 18 4 2 -1</_><_>3 19 4 1 2</_></rects></_>
<_><rects><_>1 13 4 9 -1</_><_>3 13 2 9 2</_></rects></_>
<_><rects><_>0 2 6 2 -1</_><_>2 2 2 2 3</_></rects></_>
<_><rects><_>7 0 3 1 -1</_><_>8 0 1 1 3</_></rects></_>
<_><rects><_>10 2 2 6 -1</_><_>10 4 2 2 3</_></rects></_>
<_><rects><_>3 8 5 2 -1</_><_>3 9 5 1 2</_></rects></_>
<_><rects><_>2 5 7 8 -1</_><_>2 9 7 4 2</_></rects></_>
<_><rects><_>2 1 8 16 -1</_><_>2 9 8 8 2</_></rects></_>
<_><rects><_>9 3 2 4 -1</_><_>9 3 1 2 2</_><_>10 5 1 2 2</_></rects></_>
<_><rects><_>3 17 8 4 -1</_><_>3 17 4 2 2</_><_>7 19 4 2 2</_></rects></_>
<_><rects><_>6 18 4 2 -1</_><_>6 18 2 1 2</_><_>8 19 2 1 2</_></rects></_>
<_><rects><_>8 16 4 3 -1</_><_>8 17 4 1 3</_></rects></_>
<_><rects><_>4 7 5 8 -1</_><_>4 11 5 4 2</_></rects></_>
<_><rects><_>0 4 4 2 -1</_><_>0 4 2 1 2</_><_>2 5 2 1 2</_></rects></_>
<_><rects><_>6 1 3 18 -1</_><_>7 7 1 6 9</_></rects></_>
<_><rects><_>0 19 6 3 -1</_><_>2 20 2 1 9</_></rects></_>
<_><rects><_>1 19 6 2 -1</_><_>1 20 6 1 2</_></rects></_>
<_><rects><_>2 9 10 11 -1</_><_>7 9 5 11 2</_></rects></_>
<_><rects><_>3 4 8 13 -1</_><_>7 4 4 13 2</_></rects></_>
<_><rects><_>5 3 4 2 -1</_><_>5 4 4 1 2</_></rects></_>
<_><rects><_>4 2 5 3 -1</_><_>4 3 5 1 3</_></rects></_>
<_><rects><_>3 18 3 3 -1</_><_>3 19 3 1 3</_></rects></_>
<_><rects><_>1 19 10 2 -1</_><_>1 19 5 1 2</_><_>6 20 5 1 2</_></rects></_>
<_><rects><_>1 17 6 2 -1</_><_>3 17 2 2 3</_></rects></_>
<_><rects><_>0 2 3 3 -1</_><_>1 3 1 1 9</_></rects></_>
<_><rects><_>3 9 6 8 -1</_><_>5 9 2 8 3</_></rects></_>
<_><rects><_>2 5 4 3 -1</_><_>2 6 4 1 3</_></rects></_>
<_><rects><_>1 18 6 4 -1</_><_>1 18 3 2 2</_><_>4 20 3 2 2</_></rects></_>
<_><rects><_>2 6 2 2 -1</_><_>3 6 1 2 2</_></rects></_>
<_><rects><_>2 1 10 1 -1</_><_>7 1 5 1 2</_></rects></_>
<_><rects><_>3 1 4 4 -1</_><_>5 1 2 4 2</_></rects></_>
<_><rects><_>5 20 6 2 -1</_><_>5 21 6 1 2</_></rects></_>
<_><rects><_>0 20 12 2 -1</_><_>0 20 6 1 2</_><_>6 21 6 1 2</_></rects></_>
<_><rects><_>8 15 4 6 -1</_><_>8 15 2 3 2</_><_>10 18 2 3 2</_></rects></_>
<_><rects><_>1 3 6 2 -1</_><_>1 3 3 1 2</_><_>4 4 3 1 2</_></rects></_>
<_><rects><_>2 6 6 9 -1</_><_>4 9 2 3 9</_></rects></_>
<_><rects><_>2 1 7 3 -1</_><_>2 2 7 1 3</_></rects></_>
<_><rects><_>2 3 9 8 -1</_><_>2 7 9 4 2</_></rects></_>
<_><rects><_>8 10 3 4 -1</_><_>9 10 1 4 3</_></rects></_>
<_><rects><_>3 0 2 14 -1</_><_>3 0 1 7 2</_><_>4 7 1 7 2</_></rects></_>
<_><rects><_>0 14 1 8 -1</_><_>0 18 1 4 2</_></rects></_>
<_><rects><_>0 14 1 8 -1</_><_>0 18 1 4 2</_></rects></_>
<_><rects><_>0 7 6 2 -1</_><_>2 7 2 2 3</_></rects></_>
<_><rects><_>0 7 6 2 -1</_><_>2 7 2 2 3</_></rects></_>
<_><rects><_>5 10 4 9 -1</_><_>5 13 4 3 3</_></rects></_>
<_><rects><_>7 1 2 5 -1</_><_>8 1 1 5 2</_></rects></_>
<_><rects><_>1 6 9 12 -1</_><_>4 10 3 4 9</_></rects></_>
<_><rects><_>2 8 2 10 -1</_><_>2 8 1 5 2</_><_>3 13 1 5 2</_></rects></_>
<_><rects><_>10 11 2 6 -1</_><_>10 11 1 3 2</_><_>11 14 1 3 2</_></rects></_>
<_><rects><_>3 18 5 4 -1</_><_>3 20 5 2 2</_></rects></_>
<_><rects><_>9 17 2 3 -1</_><_>10 17 1 3 2</_></rects></_>
<_><rects><_>3 14 9 8 -1</_><_>6 14 3 8 3</_></rects></_>
<_><rects><_>0 9 2 10 -1</_><_>0 9 1 5 2</_><_>1 14 1 5 2</_></rects></_>
<_><rects><_>6 4 6 13 -1</_><_>9 4 3 13 2</_></rects></_>
<_><rects><_>9 5 2 2 -1</_><_>10 5 1 2 2</_></rects></_>
<_><rects><_>2 1 7 3 -1</_><_>2 2 7 1 3</_></rects></_>
<_><rects><_>3 2 3 6 -1</_><_>3 4 3 2 3</_></rects></_>
<_><rects><_>0 14 6 5 -1</_><_>2 14 2 5 3</_></rects></_>
<_><rects><_>0 1 4 12 -1</_><_>0 1 2 6 2</_><_>2 7 2 6 2</_></rects></_>
<_><rects><_>1 0 4 2 -1</_><_>3 0 2 2 2</_></rects></_>
<_><rects><_>1 3 6 4 -1</_><_>1 5 6 2 2</_></rects></_>
<_><rects><_>7 16 4 6 -1</_><_>7 19 4 3 2</_></rects></_>
<_><rects><_>0 0 12 2 -1</_><_>6 0 6 2 2</_></rects></_>
<_><rects><_>0 0 8 4 -1</_><_>0 0 4 2 2</_><_>4 2 4 2 2</_></rects></_>
<_><rects><_>9 21 3 1 -1</_><_>10 21 1 1 3</_></rects></_>
<_><rects><_>9 21 3 1 -1</_><_>10 21 1 1 3</_></rects></_>
<_><rects><_>0 7 4 12 -1</_><_>2 7 2 12 2</_></rects></_>
<_><rects><_>3 1 6 4 -1</_><_>5 1 2 4 3</_></rects></_>
<_><rects><_>3 6 6 9 -1</_><_>6 6 3 9 2</_></rects></_>
<_><rects><_>1 6 3 13 -1</_><_>2 6 1 13 3</_></rects></_>
<_><rects><_>2 3 1 3 -1</_><_>2 4 1 1 3</_></rects></_>
<_><rects><_>5 3 6 1 -1</_><_>7 3 2 1 3</_></rects></_>
<_><rects><_>0 19 3 3 -1</_><_>1 19 1 3 3</_></rects></_>
<_><rects><_>0 0 12 2 -1</_><_>6 0 6 2 2</_></rects></_>
<_><rects><_>0 2 10 18 -1</_><_>0 11 10 9 2</_></rects></_>
<_><rects><_>0 3 2 9 -1</_><_>0 6 2 3 3</_></rects></_>
<_><rects><_>0 4 1 4 -1</_><_>0 6 1 2 2</_></rects></_>
<_><rects><_>1 1 3 2 -1</_><_>1 2 3 1 2</_></rects></_>
<_><rects><_>0 17 4 2 -1</_><_>0 17 2 1 2</_><_>2 18 2 1 2</_></rects></_>
<_><rects><_>5 0 6 6 -1</_><_>7 2 2 2 9</_></rects></_>
<_><rects><_>9 18 3 3 -1</_><_>9 19 3 1 3</_></rects></_>
<_><rects><_>1 1 6 3 -1</_><_>3 1 2 3 3</_></rects></_>
<_><rects><_>6 8 6 9 -1</_><_>8 8 2 9 3</_></rects></_>
<_><rects><_>1 0 3 1 -1</_><_>2 0 1 1 3</_></rects></_>
<_><rects><_>6 18 6 2 -1</_><_>8 18 2 2 3</_></rects></_>
<_><rects><_>6 19 2 3 -1</_><_>6 20 2 1 3</_></rects></_>
<_><rects><_>0 17 3 3 -1</_><_>0 18 3 1 3</_></rects></_>
<_><rects><_>1 18 4 2 -1</_><_>1 18 2 1 2</_><_>3 19 2 1 2</_></rects></_>
<_><rects><_>0 2 6 12 -1</_><_>2 6 2 4 9</_></rects></_>
<_><rects><_>1 18 4 2 -1</_><_>1 18 2 1 2</_><_>3 19 2 1 2</_></rects></_>
<_><rects><_>3 6 6 2 -1</_><_>3 7 6 1 2</_></rects></_>
<_><rects><_>0 0 12 2 -1</_><_>6 0 6 2 2</_></rects></_>
<_><rects><_>5 1 6 3 -1</_><_>7 2 2 1 9</_></rects></_>
<_><rects><_>2 1 9 3 -1</_><_>2 2 9 1 3</_></rects></_>
<_><rects><_>4 0 8 18 -1</_><_>4 0 4 9 2</_><_>8 9 4 9 2</_></rects></_>
<_><rects><_>6 18 6 2 -1</_><_>6 18 3 1 2</_><_>9 19 3 1 2</_></rects></_>
<_><rects><_>1 17 4 3 -1</_><_>1 18 4 1 3</_></rects></_>
<_><rects><_>8 0 4 2 -1</_><_>10 0 2 2 2</_></rects></_>
<_><rects><_>4 2 5 3 -1</_><_>4 3 5 1 3</_></rects></_>
<_><rects><_>4 1 5 6 -1</_><_>4 4 5 3 2</_></rects></_>
<_><rects><_>6 12 2 2 -1</_><_>7 12 1 2 2</_></rects></_>
<_><rects><_>3 4 8 18 -1</_><_>7 4 4 18 2</_></rects></_>
<_><rects><_>8 2 4 10 -1</_><_>10 2 2 10 2</_></rects></_>
<_><rects><_>7 2 5 10 -1</_><_>7 7 5 5 2</_></rects></_>
<_><rects><_>1 16 8 4 -1</_><_>1 16 4 2 2</_><_>5 18 4 2 2</_></rects></_>
<_><rects><_>7 18 1 2 -1</_><_>7 19 1 1 2</_></rects></_>
<_><rects><_>3 15 6 6 -1</_><_>5 17 2 2 9</_></rects></_>
<_><rects><_>9 18 3 3 -1</_><_>9 19 3 1 3</_></rects></_>
<_><rects><_>3 3 6 18 -1</_><_>5 9 2 6 9</_></rects></_>
<_><rects><_>1 13 9 3 -1</_><_>4 14 3 1 9</_></rects></_>
<_><rects><_>6 8 6 11 -1</_><_>9 8 3 11 2</_></rects></_>
<_><rects><_>7 7 4 2 -1</_><_>9 7 2 2 2</_></rects></_>
<_><rects><_>3 8 7 6 -1</_><_>3 10 7 2 3</_></rects></_>
<_><rects><_>3 16 9 3 -1</_><_>3 17 9 1 3</_></rects></_>
<_><rects><_>10 3 2 4 -1</_><_>10 3 1 2 2</_><_>11 5 1 2 2</_></rects></_>
<_><rects><_>4 9 6 9 -1</_><_>6 12 2 3 9</_></rects></_>
<_><rects><_>7 5 5 6 -1</_><_>7 7 5 2 3</_></rects></_>
<_><rects><_>4 16 8 2 -1</_><_>4 16 4 1 2</_><_>8 17 4 1 2</_></rects></_>
<_><rects><_>2 1 3 6 -1</_><_>3 3 1 2 9</_></rects></_>
<_><rects><_>3 12 2 3 -1</_><_>4 12 1 3 2</_></rects></_>
<_><rects><_>1 13 6 1 -1</_><_>4 13 3 1 2</_></rects></_>
<_><rects><_>0 11 6 9 -1</_><_>2 14 2 3 9</_></rects></_>
<_><rects><_>0 9 2 1 -1</_><_>1 9 1 1 2</_></rects></_>
<_><rects><_>3 0 1 6 -1</_><_>3 2 1 2 3</_></rects></_>
<_><rects><_>8 3 4 2 -1</_><_>8 3 2 1 2</_><_>10 4 2 1 2</_></rects></_>
<_><rects><_>4 2 4 2 -1</_><_>6 2 2 2 2</_></rects></_>
<_><rects><_>10 2 1 6 -1</_><_>10 4 1 2 3</_></rects></_>
<_><rects><_>2 21 3 1 -1</_><_>3 21 1 1 3</_></rects></_>
<_><rects><_>3 9 6 4 -1</_><_>3 11 6 2 2</_></rects></_>
<_><rects><_>1 8 9 3 -1</_><_>1 9 9 1 3</_></rects></_>
<_><rects><_>8 3 1 4 -1</_><_>8 5 1 2 2</_></rects></_>
<_><rects><_>3 17 1 4 -1</_><_>3 19 1 2 2</_></rects></_>
<_><rects><_>8 0 2 4 -1</_><_>8 0 1 2 2</_><_>9 2 1 2 2</_></rects></_>
<_><rects><_>4 0 6 4 -1</_><_>6 0 2 4 3</_></rects></_>
<_><rects><_>10 4 1 3 -1</_><_>10 5 1 1 3</_></rects></_>
<_><rects><_>0 20 1 2 -1</_><_>0 21 1 1 2</_></rects></_>
<_><rects><_>6 2 4 2 -1</_><_>8 2 2 2 2</_></rects></_>
<_><rects><_>1 0 10 4 -1</_><_>6 0 5 4 2</_></rects></_>
<_><rects><_>1 2 1 6 -1</_><_>1 4 1 2 3</_></rects></_>
<_><rects><_>2 1 6 10 -1</_><_>2 1 3 5 2</_><_>5 6 3 5 2</_></rects></_>
<_><rects><_>3 20 9 2 -1</_><_>6 20 3 2 3</_></rects></_>
<_><rects><_>3 20 9 2 -1</_><_>6 20 3 2 3</_></rects></_>
<_><rects><_>0 0 6 20 -1</_><_>2 0 2 20 3</_></rects></_>
<_><rects><_>0 13 6 5 -1</_><_>2 13 2 5 3</_></rects></_>
<_><rects><_>11 5 1 6 -1</_><_>11 8 1 3 2</_></rects></_>
<_><rects><_>7 7 1 4 -1</_><_>7 9 1 2 2</_></rects></_>
<_><rects><_>2 18 8 2 -1</_><_>2 19 8 1 2</_></rects></_>
<_><rects><_>5 18 6 3 -1</_><_>5 19 6 1 3</_></rects></_>
<_><rects><_>9 16 2 4 -1</_><_>9 16 1 2 2</_><_>10 18 1 2 2</_></rects></_>
<_><rects><_>0 11 6 3 -1</_><_>3 11 3 3 2</_></rects></_>
<_><rects><_>0 0 9 21 -1</_><_>3 7 3 7 9</_></rects></_>
<_><rects><_>9 16 2 4 -1</_><_>9 16 1 2 2</_><_>10 18 1 2 2</_></rects></_>
<_><rects><_>0 16 7 6 -1</_><_>0 18 7 2 3</_></rects></_>
<_><rects><_>3 2 7 8 -1</_><_>3 6 7 4 2</_></rects></_>
<_><rects><_>10 14 2 7 -1</_><_>11 14 1 7 2</_></rects></_>
<_><rects><_>5 4 4 2 -1</_><_>5 5 4 1 2</_></rects></_>
<_><rects><_>0 1 12 10 -1</_><_>0 6 12 5 2</_></rects></_>
<_><rects><_>0 13 6 5 -1</_><_>2 13 2 5 3</_></rects></_>
<_><rects><_>0 20 1 2 -1</_><_>0 21 1 1 2</_></rects></_>
<_><rects><_>3 2 2 1 -1</_><_>4 2 1 1 2</_></rects></_>
<_><rects><_>3 11 6 7 -1</_><_>5 11 2 7 3</_></rects></_>
<_><rects><_>6 14 6 7 -1</_><_>9 14 3 7 2</_></rects></_>
<_><rects><_>8 17 4 4 -1</_><_>8 17 2 2 2</_><_>10 19 2 2 2</_></rects></_>
<_><rects><_>2 0 6 1 -1</_><_>4 0 2 1 3</_></rects></_>
<_><rects><_>4 11 3 6 -1</_><_>4 13 3 2 3</_></rects></_>
<_><rects><_>5 15 5 3 -1</_><_>5 16 5 1 3</_></rects></_>
<_><rects><_>8 17 4 4 -1</_><_>8 17 2 2 2</_><_>10 19 2 2 2</_></rects></_>
<_><rects><_>8 18 4 2 -1</_><_>8 18 2 1 2</_><_>10 19 2 1 2</_></rects></_>
<_><rects><_>4 3 8 2 -1</_><_>4 4 8 1 2</_></rects></_>
<_><rects><_>3 5 4 12 -1</_><_>3 11 4 6 2</_></rects></_>
<_><rects><_>2 2 9 16 -1</_><_>2 10 9 8 2</_></rects></_>
<_><rects><_>0 1 10 6 -1</_><_>0 3 10 2 3</_></rects></_>
<_><rects><_>0 1 3 3 -1</_><_>0 2 3 1 3</_></rects></_>
<_><rects><_>10 18 2 4 -1</_><_>10 20 2 2 2</_></rects></_>
<_><rects><_>10 4 2 2 -1</_><_>10 4 1 1 2</_><_>11 5 1 1 2</_></rects></_>
<_><rects><_>2 18 2 4 -1</_><_>2 18 1 2 2</_><_>3 20 1 2 2</_></rects></_>
<_><rects><_>0 11 6 3 -1</_><_>3 11 3 3 2</_></rects></_>
<_><rects><_>2 13 6 5 -1</_><_>5 13 3 5 2</_></rects></_>
<_><rects><_>3 1 8 3 -1</_><_>3 2 8 1 3</_></rects></_>
<_><rects><_>3 2 6 6 -1</_><_>5 4 2 2 9</_></rects></_>
<_><rects><_>2 18 4 4 -1</_><_>2 18 2 2 2</_><_>4 20 2 2 2</_></rects></_>
<_><rects><_>4 0 5 3 -1</_><_>4 1 5 1 3</_></rects></_>
<_><rects><_>8 0 4 3 -1</_><_>8 1 4 1 3</_></rects></_>
<_><rects><_>0 2 2 18 -1</_><_>0 2 1 9 2</_><_>1 11 1 9 2</_></rects></_>
<_><rects><_>4 9 6 9 -1</_><_>6 12 2 3 9</_></rects></_>
<_><rects><_>8 14 2 2 -1</_><_>9 14 1 2 2</_></rects></_>
<_><rects><_>7 0 3 5 -1</_><_>8 0 1 5 3</_></rects></_>
<_><rects><_>6 16 2 1 -1</_><_>7 16 1 1 2</_></rects></_>
<_><rects><_>1 13 8 8 -1</_><_>1 13 4 4 2</_><_>5 17 4 4 2</_></rects></_>
<_><rects><_>3 6 6 13 -1</_><_>6 6 3 13 2</_></rects></_>
<_><rects><_>9 12 3 3 -1</_><_>10 13 1 1 9</_></rects></_>
<_><rects><_>8 13 2 2 -1</_><_>8 13 1 1 2</_><_>9 14 1 1 2</_></rects></_>
<_><rects><_>0 2 6 5 -1</_><_>2 2 2 5 3</_></rects></_>
<_><rects><_>1 1 1 12 -1</_><_>1 5 1 4 3</_></rects></_>
<_><rects><_>1 1 1 12 -1</_><_>1 5 1 4 3</_></rects></_>
<_><rects><_>4 14 8 8 -1</_><_>4 14 4 4 2</_><_>8 18 4 4 2</_></rects></_>
<_><rects><_>1 17 10 4 -1</_><_>1 17 5 2 2</_><_>6 19 5 2 2</_></rects></_>
<_><rects><_>3 7 3 4 -1</_><_>4 7 1 4 3</_></rects></_>
<_><rects><_>3 2 6 2 -1</_><_>6 2 3 2 2</_></rects></_>
<_><rects><_>3 2 6 2 -1</_><_>6 2 3 2 2</_></rects></_>
</features></cascade></opencv_storage>
