"""A ROS 2 node on the bridge's client: odometry and detections in, `cmd_vel` out.

Example: python3 ros2_node.py --ros-args -p port:=4100 -r odom:=/robot/odom

It has been tested against stand-ins for rclpy and the messages only, never on ROS itself.
"""

from __future__ import annotations

import contextlib
import math
import sys

import rclpy
from geometry_msgs.msg import Twist, Vector3
from kickabout_client import Bridge, BridgeLostError, LineRefusedError, Orders, Senses, Sighting, stopping
from nav_msgs.msg import Odometry
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import JointState
from vision_msgs.msg import Detection3DArray

TICK_SECONDS = 0.05
STALE_SECONDS = 0.5
"""The robot is stopped when its odometry is older than this; older detections are dropped."""


class Player:
    """Sends the newest odometry at every tick, with the detections that have come since the last."""

    def __init__(self, node: Node, bridge: Bridge) -> None:
        self.node = node
        self.bridge = bridge
        self.head_joints = list(node.declare_parameter("head_joints", ["HeadYaw", "HeadPitch"]).value)
        self.odometry = (0.0, 0.0, 0.0)
        self.odometry_at = -math.inf
        self.head = (0.0, 0.0)
        self.objects: list[Sighting] | None = None
        self.seen_at = 0.0
        self.timeout: float | None = 30.0

        self.cmd_vel = node.create_publisher(Twist, "cmd_vel", 1)
        self.head_target = node.create_publisher(JointState, "head_target", 1)
        self.kick = node.create_publisher(Vector3, "kick", 1)
        node.create_subscription(Odometry, "odom", self.on_odometry, qos_profile_sensor_data)
        node.create_subscription(JointState, "joint_states", self.on_joints, qos_profile_sensor_data)
        node.create_subscription(Detection3DArray, "detections", self.on_detections, qos_profile_sensor_data)
        node.create_timer(TICK_SECONDS, self.tick)

    def now(self) -> float:
        return float(self.node.get_clock().now().nanoseconds) / 1e9

    def on_odometry(self, message: Odometry) -> None:
        position, q = message.pose.pose.position, message.pose.pose.orientation
        heading = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z))
        self.odometry = (position.x, position.y, heading)
        self.odometry_at = self.now()

    def on_joints(self, message: JointState) -> None:
        angles = dict(zip(message.name, message.position, strict=False))
        yaw, pitch = self.head_joints
        self.head = (angles.get(yaw, self.head[0]), angles.get(pitch, self.head[1]))

    def on_detections(self, message: Detection3DArray) -> None:
        """The boxes must be in the body's frame (base_footprint), and their class ids Kickabout's kinds."""
        self.objects = [
            Sighting(
                max(detection.results, key=lambda result: result.hypothesis.score).hypothesis.class_id,
                (detection.bbox.center.position.x, detection.bbox.center.position.y),
            )
            for detection in message.detections
            if detection.results
        ]
        self.seen_at = message.header.stamp.sec + message.header.stamp.nanosec / 1e9 or self.now()

    def tick(self) -> None:
        now = self.now()
        if now - self.odometry_at > STALE_SECONDS:
            self.stop()
            return
        age = max(0.0, now - self.seen_at)
        objects, self.objects = (self.objects if age <= STALE_SECONDS else None), None
        senses = Senses(now, self.odometry, self.head, objects, age=None if objects is None else age)
        try:
            self.publish(self.bridge.step(senses, self.timeout))
            self.timeout = None
        except LineRefusedError as refusal:
            self.stop()
            self.node.get_logger().warning(str(refusal))
        except BridgeLostError:
            self.stop()
            raise

    def publish(self, orders: Orders) -> None:
        twist = Twist()
        twist.linear.x, twist.linear.y, twist.angular.z = orders.walk
        self.cmd_vel.publish(twist)
        self.head_target.publish(JointState(name=self.head_joints, position=list(orders.look)))
        if orders.kick is not None:
            direction, distance = orders.kick.direction, orders.kick.distance
            self.kick.publish(Vector3(x=distance * math.cos(direction), y=distance * math.sin(direction)))

    def stop(self) -> None:
        self.cmd_vel.publish(Twist())


def main() -> int:
    # With rclpy's own handler, a signal would shut ROS down before the robot could be stopped.
    rclpy.init(signal_handler_options=rclpy.SignalHandlerOptions.NO)
    node = Node("kickabout")
    host = node.declare_parameter("host", "127.0.0.1").value
    port = node.declare_parameter("port", 4100).value
    try:
        with Bridge.connect(port, host) as bridge:
            player = Player(node, bridge)
            with contextlib.suppress(KeyboardInterrupt), stopping(player.stop):
                rclpy.spin(node)
    except BridgeLostError as lost:
        node.get_logger().error(str(lost))
        return 2
    finally:
        rclpy.shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
