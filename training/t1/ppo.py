"""Proximal policy optimisation (Schulman et al. 2017), with a critic that knows more than the policy."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .walk import OBSERVED, PRIVILEGED, Walk

HORIZON, EPOCHS, MINIBATCHES = 16, 3, 4
SMOOTHING, CLIP = 0.92, 0.2
WANTED_DIVERGENCE = 0.025


def _layers(inputs: int, outputs: int) -> nn.Sequential:
    last = nn.Linear(128, outputs)
    last.weight.data *= 0.05
    last.bias.data *= 0
    return nn.Sequential(nn.Linear(inputs, 160), nn.ReLU(), nn.Linear(160, 128), nn.ReLU(), last)


def _surprisal(actions: Tensor, means: Tensor, noise: float) -> Tensor:
    return ((actions - means) / noise).square().sum(1) / 2


class Learner(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.policy = _layers(OBSERVED, 12)
        self.critic = _layers(OBSERVED + PRIVILEGED, 1)

    def export(self, file: Path) -> None:
        example = (torch.zeros(1, OBSERVED),)
        torch.onnx.export(
            self.policy,
            example,
            file,
            input_names=["observation"],
            output_names=["action"],
            opset_version=11,
            dynamo=False,
        )


class Ppo:
    def __init__(self, learner: Learner, task: Walk, discount: float) -> None:
        self.learner, self.task, self.discount = learner, task, discount
        self.rate = 1e-3
        self.of_policy = torch.optim.Adam(learner.policy.parameters(), fused=True)
        self.of_critic = torch.optim.Adam(learner.critic.parameters(), 1e-3, fused=True)

    def iterate(self, noise: float, most_rate: float) -> None:
        """Gathers a batch with this standard deviation on the actions, and learns from it."""
        seen, means, actions, advantages, returns = self._gather(noise)
        advantages = (advantages - advantages.mean()) / advantages.std()
        before = _surprisal(actions, means, noise)
        self.rate = self.of_policy.param_groups[0]["lr"] = min(self.rate, most_rate)
        for _ in range(EPOCHS):
            for batch in torch.randperm(len(seen)).chunk(MINIBATCHES):
                inputs = seen[batch]
                mean = self.learner.policy(inputs[:, :OBSERVED])
                ratio = (before[batch] - _surprisal(actions[batch], mean, noise)).exp()
                gain = torch.minimum(ratio * advantages[batch], ratio.clamp(1 - CLIP, 1 + CLIP) * advantages[batch])
                error = (self.learner.critic(inputs)[:, 0] - returns[batch]).square()
                self.learner.zero_grad()
                (error.mean() - gain.mean()).backward()
                nn.utils.clip_grad_norm_(self.learner.policy.parameters(), 1)
                self.of_policy.step()
                self.of_critic.step()
        divergence = float(_surprisal(mean.detach(), means[batch], noise).mean())
        self.rate = max(1e-6, self.rate * float(np.clip(WANTED_DIVERGENCE / (divergence + 1e-9), 0.7, 1.3)) ** 0.5)

    def _gather(self, noise: float) -> list[Tensor]:
        task, critic = self.task, self.learner.critic
        steps = []
        with torch.no_grad():
            seen = torch.from_numpy(task.observe())
            value = critic(seen)[:, 0]
            for _ in range(HORIZON):
                mean = self.learner.policy(seen[:, :OBSERVED])
                action = mean + noise * torch.randn_like(mean)
                outcome = task.step(action.numpy())
                task.note("reward", outcome.reward)
                if outcome.ended.any():
                    task.restart(outcome.ended)
                after = torch.from_numpy(task.observe())
                onward = critic(after)[:, 0]
                ended, failed = torch.from_numpy(outcome.ended), torch.from_numpy(outcome.failed)
                # Values are kept near 1, whatever the discount.
                reward = torch.from_numpy(outcome.reward).float() * (1 - self.discount)
                # An episode that only ran out of time would have gone on as it was going.
                surprise = reward + self.discount * torch.where(ended, value * ~failed, onward) - value
                steps.append((seen, mean, action, surprise, value, ~ended))
                seen, value = after, onward
        seen, means, actions, advantages, values, goes_on = map(torch.stack, zip(*steps, strict=True))
        for step in reversed(range(HORIZON - 1)):
            advantages[step] += self.discount * SMOOTHING * goes_on[step] * advantages[step + 1]
        return [part.flatten(0, 1) for part in (seen, means, actions, advantages, advantages + values)]
