;; Eats what is ripe in front of it, walks to what is ripe nearby, and otherwise waits by a plant.

(define (initialize-agent) "OK")

;; Eating costs 5, and a step 10.
(define (ripe? square steps)
  (and (plant? square) (> (caddr square) (+ 5 (* 10 steps)))))

(define (plant? square)
  (and (pair? square) (eq? (car square) 'vegetation)))

;; The square some rows ahead and to the right; negative is to the left.
(define (square-at percepts ahead right)
  (list-ref (list-ref percepts (- ahead 1)) (+ ahead right)))

(define (ripe-in-sight? percepts)
  (or-map (lambda (ahead)
            (or-map (lambda (square) (ripe? square ahead)) (list-ref percepts (- ahead 1))))
          '(1 2 3)))

;; A plant that was just ahead and to one side is beside the agent after one step.
(define next-turn #f)

(define (step percepts)
  (set! next-turn
        (cond ((plant? (square-at percepts 1 -1)) "TURN-LEFT")
              ((plant? (square-at percepts 1 1)) "TURN-RIGHT")
              (else #f)))
  "MOVE-PASSIVE-1")

(define (choose-action energy events percepts)
  (let ((front (square-at percepts 1 0))
        (turn next-turn))
    (set! next-turn #f)
    (cond ((and (assq 'attacked-by events) (eq? front 'empty)) "MOVE-PASSIVE-3")
          ((assq 'attacked-by events) "TURN-RIGHT")
          ((ripe? front 1) "EAT-PASSIVE")
          ((plant? front) "STAY")
          (turn turn)
          ((not (eq? front 'empty)) "TURN-RIGHT")
          ((or (ripe-in-sight? percepts) (zero? (random 3))) (step percepts))
          (else "STAY"))))
