"""Times a YOLO model of 640 pixels a side in onnxruntime, before and after Speed.java, on the same core.

Example: taskset -c 0 python dev/benchmarks/vision/beside_yolo.py yolov8n.onnx ../shared/vision
The YOLO's time is that of its network alone, without scaling, boxes or suppression.
"""

import statistics
import subprocess
import sys
import timeit
from pathlib import Path

import cv2
import onnxruntime

HERE = Path(__file__).resolve().parent


def time_yolo(model: str, photographs: Path) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    pixels = cv2.imread(str(next(photographs.glob("val/images/spl*"))))
    assert pixels is not None
    blob = cv2.dnn.blobFromImage(pixels, 1 / 255, (640, 640), swapRB=True)
    seconds = timeit.repeat(lambda: session.run(None, {"images": blob}), number=1, repeat=20)
    print(f"{Path(model).name} in onnxruntime: median {1000 * statistics.median(seconds):.1f} ms", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    time_yolo(sys.argv[1], Path(sys.argv[2]))
    jars = f"{HERE.parents[2]}/target/launch/current/*"
    subprocess.run(["java", "-cp", jars, str(HERE / "Speed.java"), sys.argv[2]], check=True)
    time_yolo(sys.argv[1], Path(sys.argv[2]))
