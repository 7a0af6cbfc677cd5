# Our best team, and the default.
format: 1
pitches: [spl, sphere-2006]

# The last that fits the score and the share of the match played applies.
formations:
  - formations/4-3-3.xml
  - {file: formations/4-4-2.xml, score: ahead, after: 0.85}
  - {file: formations/5-2-3.xml, body: disc}
  - {file: formations/3-3-4.xml, score: behind, after: 0.9}
  - {file: formations/humanoids.xml, body: nao}
  - {file: formations/long-ball.xml, body: proxy-nao}

# Options' values, as learnt from play. Each file names the body that it is for.
learned: [learned/disc.yaml]

# The first that fits a restart applies.
set-plays:
  - set-plays/corner.yaml
  - set-plays/kick-in.yaml
  - set-plays/free-kick.yaml
  - set-plays/goal-line.yaml
  - set-plays/wall.yaml
  - set-plays/kick-off.yaml
