rules:
  undefended:
    drop: [block, tackle, cutAngle, save]
