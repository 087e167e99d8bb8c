#lang racket/base
;; Prints the moves for the number of disks given as the first argument.

(define (hanoi n source target spare)       ; @enter
  (cond
    [(= n 0) (void)]                        ; @test @base
    [else
     (hanoi (- n 1) source spare target)    ; @first
     (move-disk n source target)            ; @move
     (hanoi (- n 1) spare target source)])) ; @second @end

(define (move-disk disk from to)
  (printf "~a ~a ~a\n" disk from to))

(hanoi (string->number (vector-ref (current-command-line-arguments) 0)) 'A 'C 'B)
