# From lying on its back. Found by training/t1/get_up.py; angles in degrees.
format: 1
keyframes:
  - {seconds: 0.374,
     lae1: 68.8, lae2: -71.5, lae3: -20.1, lae4: -89.1, rae1: 68.8, rae2: 71.5, rae3: -20.1, rae4: 89.1,
     lle1: -75.3, lle2: 0.4, lle3: 19.2, lle4: 0.0, lle5: -7.3, lle6: -11.5,
     rle1: -75.3, rle2: -0.4, rle3: -19.2, rle4: 0.0, rle5: -7.3, rle6: 11.5}
  - {seconds: 0.232,
     lae1: 68.8, lae2: -77.5, lae3: 44.3, lae4: -7.0, rae1: 68.8, rae2: 77.5, rae3: 44.3, rae4: 7.0,
     lle1: -85.8, lle2: 3.0, lle3: 11.1, lle4: 42.4, lle5: 2.2, lle6: -5.4,
     rle1: -85.8, rle2: -3.0, rle3: -11.1, rle4: 42.4, rle5: 2.2, rle6: 5.4}
  - {seconds: 0.234,
     lae1: 63.8, lae2: -83.1, lae3: 54.6, lae4: 0.0, rae1: 63.8, rae2: 83.1, rae3: 54.6, rae4: -0.0,
     lle1: -71.4, lle2: 8.0, lle3: 6.7, lle4: 129.9, lle5: -25.0, lle6: 1.5,
     rle1: -71.4, rle2: -8.0, rle3: -6.7, rle4: 129.9, rle5: -25.0, rle6: -1.5}
  - {seconds: 0.200,
     lae1: 68.8, lae2: -82.0, lae3: 36.6, lae4: 0.0, rae1: 68.8, rae2: 82.0, rae3: 36.6, rae4: -0.0,
     lle1: -14.8, lle2: 9.8, lle3: 3.7, lle4: 133.8, lle5: -49.8, lle6: -2.6,
     rle1: -14.8, rle2: -9.8, rle3: -3.7, rle4: 133.8, rle5: -49.8, rle6: 2.6}
  - {seconds: 0.349,
     lae1: -69.1, lae2: -52.4, lae3: 13.1, lae4: -32.8, rae1: -69.1, rae2: 52.4, rae3: 13.1, rae4: 32.8,
     lle1: -94.3, lle2: -5.7, lle3: -13.2, lle4: 133.1, lle5: -49.8, lle6: -2.7,
     rle1: -94.3, rle2: 5.7, rle3: 13.2, rle4: 133.1, rle5: -49.8, rle6: 2.7}
  - {seconds: 0.700,
     lae1: 0.0, lae2: -74.5, lae3: 0.0, lae4: -28.6, rae1: 0.0, rae2: 74.5, rae3: 0.0, rae4: 28.6,
     lle1: -20.1, lle2: 0.0, lle3: 0.0, lle4: 40.1, lle5: -20.1, lle6: 0.0,
     rle1: -20.1, rle2: 0.0, rle3: 0.0, rle4: 40.1, rle5: -20.1, rle6: 0.0}
