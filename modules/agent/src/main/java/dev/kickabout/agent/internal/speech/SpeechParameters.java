package dev.kickabout.agent.internal.speech;

import dev.kickabout.agent.parameter.Spec;

/** What teammates tell each other of their plans. */
public record SpeechParameters(
    @Spec(
            key = "speech.memory-seconds",
            usual = 4,
            range = {0, 60},
            about = "How long a claim or a called pass stands unless it is said again.")
        double memorySeconds,
    @Spec(
            key = "speech.notice-seconds",
            usual = 5,
            range = {0, 60},
            about = "How long before its kick a pass is called.")
        double noticeSeconds,
    @Spec(
            key = "speech.pause-seconds",
            usual = 2,
            range = {0, 60},
            about = "The least time between two messages of one player.")
        double pauseSeconds) {}
