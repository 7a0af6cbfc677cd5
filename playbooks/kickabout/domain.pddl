;; What each action may bring about, as one player sees it. An outcome that a goal forbids rules
;; its action out. Of the actions on the ball that remain, the one with the best option is taken.
(define (domain kickabout)
  (:requirements :typing :negative-preconditions :conditional-effects :non-deterministic)
  (:types robot place)
  (:constants robot1 - robot ballposition - place)
  (:predicates
    (isat ?r - robot ?p - place)
    (striker) (keeper)
    (defending)      ; the other team has the ball
    (threatened)     ; the keeper must go for it
    (can-shoot)      ; the rules permit a shot, and it has a chance
    (can-pass)       ; the same for a pass
    (ballpassed) (goalscored) (balllost) (goalconceded)
    ;; For goals to name. No action waits for them.
    (shot-open) (pass-open) (ball-at-risk) (hemmed-in))

  ;; The player at the ball. Whatever it does, a shot may come of it.

  (:action reach-ball
    :parameters (?r - robot)
    :precondition (and (striker) (not (defending)) (not (isat ?r ballposition)))
    :effect (and (isat ?r ballposition)
                 (oneof (and (can-shoot) (shot-open)) (and (not (can-shoot)) (not (shot-open))))))

  (:action kick-to-goal
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition) (can-shoot))
    :effect (and (not (isat ?r ballposition)) (not (can-shoot)) (not (can-pass))
                 (not (pass-open)) (not (ball-at-risk)) (not (hemmed-in))
                 (oneof (goalscored) (not (shot-open)) (defending))))

  (:action carry-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition))
    :effect (oneof (and (can-shoot) (shot-open)) (and (can-pass) (pass-open))
                   (not (isat ?r ballposition)) (when (ball-at-risk) (balllost))))

  (:action pass-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition) (can-pass))
    :effect (and (not (can-pass)) (not (pass-open)) (not (ball-at-risk)) (not (hemmed-in))
                 (oneof (and (ballpassed) (can-shoot) (shot-open))
                        (and (ballpassed) (not (isat ?r ballposition)))
                        (and (defending) (not (isat ?r ballposition))))))

  (:action shield-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition))
    :effect (oneof (and (can-shoot) (shot-open)) (and (can-pass) (pass-open))
                   (not (ball-at-risk)) (hemmed-in)))

  (:action clear-ball
    :parameters (?r - robot)
    :precondition (and (striker) (isat ?r ballposition))
    :effect (and (not (ball-at-risk)) (not (hemmed-in))
                 (oneof (and (can-shoot) (shot-open)) (not (isat ?r ballposition))
                        (and (defending) (not (isat ?r ballposition))))))

  (:action press
    :parameters (?r - robot)
    :precondition (and (striker) (defending) (not (isat ?r ballposition)))
    :effect (oneof (not (defending)) (and)))

  ;; Off the ball, a teammate's play may bring anything about that ours could.

  (:action support
    :parameters (?r - robot)
    :precondition (and (not (striker)) (not (keeper)) (not (defending)))
    :effect (oneof (striker) (ballpassed) (when (ballpassed) (goalscored)) (defending)))

  (:action defend
    :parameters (?r - robot)
    :precondition (and (not (striker)) (not (keeper)) (defending))
    :effect (oneof (not (defending)) (and)))

  ;; The keeper.

  (:action keep-goal
    :parameters (?r - robot)
    :precondition (and (keeper) (not (threatened)) (not (isat ?r ballposition)))
    :effect (oneof (defending) (not (defending))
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
