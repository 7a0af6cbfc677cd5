# For a GPU, write pytorch-gpu in place of pytorch-cpu.
name: kickabout-training
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pytorch-cpu=2.10
  - py-opencv=4.13=headless*
  - numpy
  - onnx
  - pillow
  - pyyaml
  - types-pyyaml
  - ruff=0.16
  - mypy=1.20
  - hatchling
  - gymnasium
  - pandas
  - pandas-stubs
  - psutil
  - pip
  - pip: [pettingzoo, rosbags, jax==0.11.2, optax]
