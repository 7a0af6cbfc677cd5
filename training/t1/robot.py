"""The server's T1 in MuJoCo, with the gains that our skills send. Posture.java has the same figures."""

from importlib.resources import files
from typing import Any

import mujoco
import numpy as np
from mujoco import rollout
from numpy.typing import NDArray

Array = NDArray[Any]

CYCLE_SECONDS = 0.02
SERVER_STEP_SECONDS = 0.005
BALL_RADIUS = 0.11

HEAD, ARMS, LEGS = slice(0, 2), slice(2, 10), slice(11, 23)
"""Of the joints, which are in the server's order. Number 10 is the waist."""

STANCE = np.array([0, 0, 0, -1.3, 0, -0.5, 0, 1.3, 0, 0.5, 0, *[-0.35, 0, 0, 0.7, -0.35, 0] * 2])
STIFFNESS = np.array([20, 20, *[50] * 8, 150, *[120, 120, 80, 120, 40, 30] * 2], float)
DAMPING = np.array([0.6, 0.6, *[1.5] * 8, 9, *[4, 4, 2, 3, 1.5, 1] * 2], float)
FIRM_ANKLES = 200, 3
"""The stiffness and damping with which it gets up. On softer ankles it cannot stand without stepping."""

STANDING_METRES = 0.648


def build(*, rough: bool, ball: bool, falls: bool = False, seconds: float = SERVER_STEP_SECONDS) -> mujoco.MjModel:
    """A model with a servo for each joint. Unless it `falls`, only the feet touch the ground.

    A rough one is several times faster: it is rigid above the hips, and its joints have no dry friction.
    """
    resources = files("rcsssmj.resources")
    world = mujoco.MjSpec.from_file(str(resources / "environments/soccer/world.xml"))
    robot = mujoco.MjSpec.from_file(str(resources / "robots/T1/robot.xml"))
    for geom in [geom for geom in robot.geoms if geom.type == mujoco.mjtGeom.mjGEOM_MESH]:
        robot.delete(geom)
    for part in [*robot.meshes, *robot.actuators, *robot.sensors]:
        robot.delete(part)
    for part in [*world.textures, *world.materials]:
        world.delete(part)
    for geom in world.geoms:
        geom.material = ""
    if not ball:
        world.delete(world.body("ball"))
    _fit_servos(robot, rough, friction=not rough and seconds == SERVER_STEP_SECONDS, firm=falls)
    if rough:
        _fuse_upper_body(robot)
    if not falls:
        for geom in robot.geoms:
            if "calf" in geom.name:
                geom.contype, geom.conaffinity = 0, 2
            elif "foot" not in geom.name:
                geom.contype = geom.conaffinity = 0
        if ball:
            world.geom("ball").contype = 3
    for site in ("lfoot-vismarker", "rfoot-vismarker"):
        robot.add_sensor(type=mujoco.mjtSensor.mjSENS_FRAMEPOS, objtype=mujoco.mjtObj.mjOBJ_SITE, objname=site)
    world.worldbody.add_frame().attach_body(robot.body("torso"), "t1-", "")
    world.option.timestep = seconds
    world.option.tolerance = 1e-5
    if seconds > SERVER_STEP_SECONDS:
        world.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    if rough or not ball:
        world.option.density = world.option.viscosity = 0
    return world.compile()


def _fit_servos(robot: mujoco.MjSpec, rough: bool, friction: bool, firm: bool) -> None:
    hinges = [joint for joint in robot.joints if joint.type == mujoco.mjtJoint.mjJNT_HINGE]
    for index, joint in enumerate(hinges):
        if rough and index < LEGS.start:
            turn = np.zeros(4)
            mujoco.mju_axisAngle2Quat(turn, joint.axis, STANCE[index])
            mujoco.mju_mulQuat(joint.parent.quat, joint.parent.quat.copy(), turn)
            robot.delete(joint)
            continue
        joint.frictionloss *= friction
        servo = robot.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
        stiffness, damping = FIRM_ANKLES if firm and "Ankle_Pitch" in joint.name else (STIFFNESS[index], DAMPING[index])
        servo.set_to_position(kp=stiffness, kv=damping)


def _fuse_upper_body(robot: mujoco.MjSpec) -> None:
    """Gives the torso the mass of the head and the arms, and takes those away."""
    model = robot.compile()
    data = mujoco.MjData(model)
    mujoco.mj_kinematics(model, data)
    parts = list(range(1, model.body("Waist").id))
    masses, centres = model.body_mass[parts], data.xipos[parts] - data.xpos[1]
    centre = masses @ centres / masses.sum()
    inertia = np.zeros((3, 3))
    for part, mass, arm in zip(parts, masses, centres - centre, strict=True):
        axes = data.ximat[part].reshape(3, 3)
        inertia += axes @ np.diag(model.body_inertia[part]) @ axes.T + mass * (
            arm @ arm * np.eye(3) - np.outer(arm, arm)
        )
    for name in ("H1", "AL1", "AR1"):
        robot.delete(robot.body(name))
    torso = robot.body("torso")
    torso.mass, torso.ipos, torso.iquat, torso.inertia = masses.sum(), centre, [1, 0, 0, 0], np.diag(inertia)


class Robots:
    """Many copies of a model. Each row of `state` holds the time, then MuJoCo's qpos, then its qvel."""

    def __init__(self, model: mujoco.MjModel, count: int) -> None:
        self.model, self.count = model, count
        self.data = [mujoco.MjData(model)]
        self.runner = rollout.Rollout(nthread=0)
        self.substeps = round(CYCLE_SECONDS / model.opt.timestep)
        self.state = np.zeros((count, 1 + model.nq + model.nv))
        self.felt = self.state.copy()
        """The state as the server's sensors show it: one physics step earlier."""
        self.feet = np.zeros((count, 2, 3))
        at, rate = 1 + int(model.joint("t1-root").qposadr[0]), 1 + model.nq + int(model.joint("t1-root").dofadr[0])
        self.position, self.quaternion = slice(at, at + 3), slice(at + 3, at + 7)
        self.angles = slice(at + 7, at + 7 + model.nu)
        self.velocity, self.spin = slice(rate, rate + 3), slice(rate + 3, rate + 6)
        self.speeds = slice(rate + 6, rate + 6 + model.nu)
        self.ball, self.ball_velocity = slice(1, 4), slice(1 + model.nq, 7 + model.nq)
        """Where the model has a ball."""

    def advance(self, targets: Array) -> Array:
        """Takes targets by robot, cycle and servo, and returns the states by robot and cycle."""
        control = np.repeat(targets, self.substeps, axis=1)
        steps = control.shape[1]
        states = np.empty((self.count, steps, self.state.shape[1]))
        sensors = np.empty((self.count, steps, 6))
        models = [self.model] * self.count
        self.runner.rollout(
            models, self.data, self.state, control, skip_checks=True, nstep=steps, state=states, sensordata=sensors
        )
        self.state, self.felt = states[:, -1].copy(), states[:, -2].copy()
        self.feet = sensors[:, -1].reshape(-1, 2, 3)
        return states[:, self.substeps - 1 :: self.substeps]


def up_of(quaternion: Array) -> Array:
    """The world's vertical, in the torso's frame."""
    w, x, y, z = np.moveaxis(quaternion, -1, 0)
    return np.stack([2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)], -1)


def heading_of(quaternion: Array) -> Array:
    w, x, y, z = np.moveaxis(quaternion, -1, 0)
    heading: Array = np.arctan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))
    return heading


def rotated(vectors: Array, angle: Array) -> Array:
    """Turns the first two columns."""
    cosine, sine = np.cos(angle), np.sin(angle)
    x, y = vectors[:, 0], vectors[:, 1]
    return np.column_stack([cosine * x - sine * y, sine * x + cosine * y])
