;; What each action may bring about, as one player sees it. An outcome that a goal forbids rules
;; its action out, so the goals decide how carefully the team plays.
;; Where two actions are equally good, the policy takes the one written first.
(define (domain kickabout)
  (:requirements :typing :negative-preconditions :conditional-effects :non-deterministic)
  (:types robot place)
  (:constants robot1 - robot ballposition - place)
  (:predicates
    (isat ?r - robot ?p - place)
    (striker) (keeper)
    (defending)      ; the other team has the ball
    (shot-open)      ; a shot is the best thing to do with it
    (pass-open)      ; a pass is the best of the rest
    (ball-at-risk)   ; an opponent is near, and there is no safe way to carry it
    (hemmed-in)      ; nothing is better than kicking it away
    (threatened)     ; the keeper must go for it
    (ballpassed) (goalscored) (balllost) (goalconceded))

  ;; The player at the ball.

  (:action reach-ball
    :parameters (?r - robot)
    :precondition (and (striker) (not (defending)) (not (isat ?r ballposition)))
    :effect (and (isat ?r ballposition) (oneof (shot-open) (not (shot-open)))))

  (:action kick-to-goal
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition) (shot-open))
    :effect (and (not (isat ?r ballposition))
                 (not (pass-open)) (not (ball-at-risk)) (not (hemmed-in))
                 (oneof (goalscored) (not (shot-open)) (defending))))

  (:action carry-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition) (not (shot-open)) (not (pass-open)))
    :effect (and (oneof (shot-open) (and) (when (ball-at-risk) (balllost)))
                 (oneof (and) (not (isat ?r ballposition)))))

  (:action pass-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition))
    :effect (and (not (isat ?r ballposition))
                 (not (pass-open)) (not (ball-at-risk)) (not (hemmed-in))
                 (oneof (ballpassed) (defending)
                        (when (and (ball-at-risk) (not (pass-open))) (balllost))
                        (when (hemmed-in) (goalconceded)))))

  (:action shield-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition) (ball-at-risk) (not (pass-open)))
    :effect (oneof (not (ball-at-risk)) (pass-open) (when (hemmed-in) (goalconceded))))

  (:action clear-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition) (hemmed-in))
    :effect (and (not (isat ?r ballposition)) (not (ball-at-risk)) (not (hemmed-in))
                 (oneof (defending) (and))))

  (:action press
    :parameters (?r - robot)
    :precondition (and (striker) (defending) (not (isat ?r ballposition)))
    :effect (oneof (not (defending)) (and)))

  ;; Off the ball, a teammate's play may bring anything about that ours could.

  (:action support
    :parameters (?r - robot)
    :precondition (and (not (striker)) (not (keeper)))
    :effect (oneof (striker) (ballpassed) (when (ballpassed) (goalscored)) (defending)
                   (when (defending) (goalconceded))))

  (:action defend
    :parameters (?r - robot)
    :precondition (and (not (striker)) (not (keeper)) (defending))
    :effect (oneof (not (defending)) (and)))

  ;; The keeper.

  (:action keep-goal
    :parameters (?r - robot)
    :precondition (and (keeper) (not (isat ?r ballposition)))
    :effect (oneof (defending) (not (defending)) (when (threatened) (goalconceded))
                   (when (not (defending)) (and (ballpassed) (goalscored)))))

  (:action save
    :parameters (?r - robot)
    :precondition (and (keeper) (threatened) (not (isat ?r ballposition)))
    :effect (and (not (defending)) (oneof (isat ?r ballposition) (not (threatened)))))

  (:action distribute
    :parameters (?r - robot)
    :precondition (and (keeper) (isat ?r ballposition))
    :effect (and (not (isat ?r ballposition)) (not (threatened))
                 (oneof (ballpassed) (defending)))))
