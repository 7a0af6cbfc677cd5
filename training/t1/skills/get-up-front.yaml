# From lying on its front. Found by training/t1/get_up.py; angles in degrees.
format: 1
keyframes:
  - {seconds: 0.305,
     lae1: -189.1, lae2: 19.3, lae3: 92.6, lae4: -78.5, rae1: -189.1, rae2: -19.3, rae3: 92.6, rae4: 78.5,
     lle1: 63.9, lle2: -5.7, lle3: -3.2, lle4: 134.1, lle5: -49.8, lle6: -2.7,
     rle1: 63.9, rle2: 5.7, rle3: 3.2, rle4: 134.1, rle5: -49.8, rle6: 2.7}
  - {seconds: 0.700,
     lae1: -38.9, lae2: -82.5, lae3: 71.3, lae4: -38.3, rae1: -38.9, rae2: 82.5, rae3: 71.3, rae4: 38.3,
     lle1: -103.1, lle2: 3.1, lle3: 7.2, lle4: 134.1, lle5: -41.8, lle6: 0.1,
     rle1: -103.1, rle2: -3.1, rle3: -7.2, rle4: 134.1, rle5: -41.8, rle6: -0.1}
  - {seconds: 0.255,
     lae1: 15.8, lae2: -66.6, lae3: 10.0, lae4: -23.0, rae1: 15.8, rae2: 66.6, rae3: 10.0, rae4: 23.0,
     lle1: -61.0, lle2: -3.6, lle3: -5.8, lle4: 134.1, lle5: -49.8, lle6: 2.9,
     rle1: -61.0, rle2: 3.6, rle3: 5.8, rle4: 134.1, rle5: -49.8, rle6: -2.9}
  - {seconds: 0.200,
     lae1: 27.5, lae2: -31.9, lae3: 30.0, lae4: -23.7, rae1: 27.5, rae2: 31.9, rae3: 30.0, rae4: 23.7,
     lle1: -34.9, lle2: -5.1, lle3: 6.7, lle4: 134.1, lle5: -48.2, lle6: 11.3,
     rle1: -34.9, rle2: 5.1, rle3: -6.7, rle4: 134.1, rle5: -48.2, rle6: -11.3}
  - {seconds: 0.291,
     lae1: 50.7, lae2: -75.8, lae3: -15.6, lae4: -26.3, rae1: 50.7, rae2: 75.8, rae3: -15.6, rae4: 26.3,
     lle1: -6.3, lle2: 9.1, lle3: -12.1, lle4: 134.1, lle5: -49.8, lle6: 1.1,
     rle1: -6.3, rle2: -9.1, rle3: 12.1, rle4: 134.1, rle5: -49.8, rle6: -1.1}
  - {seconds: 0.510,
     lae1: 9.9, lae2: -72.2, lae3: 54.6, lae4: 0.0, rae1: 9.9, rae2: 72.2, rae3: 54.6, rae4: -0.0,
     lle1: -103.1, lle2: 2.7, lle3: 8.8, lle4: 125.2, lle5: -49.8, lle6: 4.0,
     rle1: -103.1, rle2: -2.7, rle3: -8.8, rle4: 125.2, rle5: -49.8, rle6: -4.0}
  - {seconds: 0.700,
     lae1: 0.0, lae2: -74.5, lae3: 0.0, lae4: -28.6, rae1: 0.0, rae2: 74.5, rae3: 0.0, rae4: 28.6,
     lle1: -20.1, lle2: 0.0, lle3: 0.0, lle4: 40.1, lle5: -20.1, lle6: 0.0,
     rle1: -20.1, rle2: 0.0, rle3: 0.0, rle4: 40.1, rle5: -20.1, rle6: 0.0}
