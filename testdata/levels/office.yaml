image: /maps/office.pgm
resolution: 0.05
origin: [-1.0, -1.0, 0.0]
negate: 1 # white is occupied
occupied_thresh: 0.65
free_thresh: 0.196
