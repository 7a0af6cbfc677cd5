;; A striker who may lose the ball on a dribble, and may miss a shot.
(define (domain striker)
  (:requirements :typing :negative-preconditions :non-deterministic)
  (:types place)
  (:constants midfield wing box - place)
  (:predicates
    (at ?p - place)
    (ball-at ?p - place)
    (next ?from ?to - place)
    (in-range ?p - place)
    (scored))

  (:action walk
    :parameters (?from ?to - place)
    :precondition (and (at ?from) (next ?from ?to))
    :effect (and (not (at ?from)) (at ?to)))

  (:action dribble
    :parameters (?from ?to - place)
    :precondition (and (at ?from) (ball-at ?from) (next ?from ?to))
    :effect (and (not (at ?from)) (at ?to)
                 (oneof (and (not (ball-at ?from)) (ball-at ?to))
                        (and))))

  (:action shoot
    :parameters (?from - place)
    :precondition (and (at ?from) (ball-at ?from) (in-range ?from))
    :effect (and (not (ball-at ?from))
                 (oneof (scored) (ball-at wing)))))
