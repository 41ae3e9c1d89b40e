;; Runs an agent's source, and speaks Terrarium's player protocol for it.
;; The agent lives in (guile-user), and this in a module of its own, so neither disturbs the other.
(use-modules (ice-9 rdelim) (ice-9 textual-ports) (language tree-il) (system vm vm))

(define source (cadr (command-line)))
(define agent (resolve-module '(guile-user)))

;; Low enough that endless recursion overflows well before it would count as a hang.
(define stack-limit-words 4000000)

;; The protocol moves to other descriptors, so that the agent may print and read freely.
(define requests (dup->inport 0))
(define replies (dup->outport 1))
(dup2 2 1)
(set-current-output-port (current-error-port))
(set-current-input-port (%make-void-port "r"))
(set-port-encoding! (current-error-port) "UTF-8")
(set-port-encoding! replies "UTF-8")
(setvbuf requests 'block)

;; No string in a request holds punctuation, so with other brackets its JSON is a Scheme datum.
(define (read-request)
  (define line (read-line requests))
  (define (blank! characters replacement)
    (let next ((at (string-index line characters)))
      (when at
        (string-set! line at replacement)
        (next (string-index line characters at)))))
  (when (eof-object? line) (primitive-exit 0))
  (blank! #\{ #\()
  (blank! #\} #\))
  (blank! (char-set #\: #\,) #\space)
  (call-with-input-string line read))

(define (field object key)
  (if (string=? (car object) key) (cadr object) (field (cddr object) key)))

;; ("kind" "agent" "id" 1 "facing" "left") becomes (agent 1 left), and ("kind" "empty") becomes empty.
(define (datum object)
  (define (parts rest)
    (if (null? rest)
        '()
        (cons (if (string? (cadr rest)) (string->symbol (cadr rest)) (cadr rest)) (parts (cddr rest)))))
  (if (null? (cddr object)) (string->symbol (cadr object)) (parts object)))

(define (json-string text)
  (define (escape character)
    (if (or (char<? character #\space) (memv character '(#\" #\\)))
        (string-append "\\u" (string-pad (number->string (char->integer character) 16) 4 #\0))
        (string character)))
  (string-append "\"" (string-concatenate (map escape (string->list text))) "\""))

;; Agents seed themselves from the clock, so it starts at the seed, and ticks only when it is read.
(define (follow-seed! seed)
  (define microseconds (* seed 1000000))
  (define (now) (set! microseconds (+ microseconds 1000)) microseconds)
  (define (provide! name value) (module-set! the-root-module name value))
  (provide! 'current-time (lambda () (quotient (now) 1000000)))
  (provide! 'gettimeofday (lambda () (call-with-values (lambda () (floor/ (now) 1000000)) cons)))
  (provide! 'get-internal-real-time (lambda () (* (now) (quotient internal-time-units-per-second 1000000))))
  (provide! 'get-internal-run-time get-internal-real-time)
  (provide! 'getpid (lambda () (modulo seed 32768)))
  (provide! 'random-state-from-platform (lambda () (seed->random-state (now))))
  (set! *random-state* (seed->random-state seed)))

;; Guile's interpreter keeps no lines, so each call that the agent makes first leaves its own here.
(define place #f)
(define own-name (module-name (current-module)))

(define (placed call)
  (define where (and (call? call) (tree-il-src call)))
  (define file (and where (assq-ref where 'filename)))
  (define (plain? argument) (or (const? argument) (lexical-ref? argument) (toplevel-ref? argument)))
  (define (after-mark next)
    (let ((text (simple-format #f "~a:~a" file (+ 1 (assq-ref where 'line)))))
      (make-seq #f (make-module-set #f own-name 'place #f (make-const #f text)) next)))
  (cond ((not (and (string? file) (agents-file? file))) call)
        ((and-map plain? (call-args call)) (after-mark call))
        ;; The arguments' own calls leave theirs, so this one's comes after the last argument.
        (else (let ((arguments (reverse (call-args call))) (value (gensym)))
                (make-call where (call-proc call)
                           (reverse (cons (make-let #f '(value) (list value) (list (car arguments))
                                                    (after-mark (make-lexical-ref #f 'value value)))
                                          (cdr arguments))))))))

(define (agents-file? file)
  (string-prefix? (dirname source) (if (file-exists? file) (in-full file) "")))

(define (in-full file) (if (absolute-file-name? file) file (in-vicinity (dirname source) file)))

(define (keep-places!)
  (define expand (module-transformer agent))
  (set-module-transformer! agent (lambda form (post-order placed (apply expand form)))))

;; Guile ends a comment only at LF, and reads what is not UTF-8 as U+FFFD without a word.
(define (load-as-typed!)
  (define load-as-is primitive-load)
  (define (undecoded? text) (string-index text #\xfffd))
  (define (with-lf text)
    (string-join (map (lambda (line)
                        (string-join (string-split (string-trim-right line #\return) #\return) "\n"))
                      (string-split text #\newline))
                 "\n"))
  (define (load-text file text)
    (define port (open-input-string text))
    (define (refuse-before line)
      (let next ((lines (reverse (list-head (string-split text #\newline) line))))
        (if (undecoded? (car lines))
            (error (simple-format #f "~a:~a: a character here is not UTF-8; save the file as UTF-8" file (length lines)))
            (next (cdr lines)))))
    (define (spoilt? form)
      (cond ((pair? form) (or (spoilt? (car form)) (spoilt? (cdr form))))
            ((vector? form) (spoilt? (vector->list form)))
            ((symbol? form) (undecoded? (symbol->string form)))
            ((string? form) (undecoded? form))
            (else (eqv? form #\xfffd))))
    (set-port-filename! port file)
    (do ((form (read port) (read port))) ((eof-object? form))
      (when (and (undecoded? text) (spoilt? form)) (refuse-before (+ 1 (port-line port))))
      (primitive-eval form)))
  (module-set! the-root-module 'primitive-load
               (lambda (file)
                 (let ((text (call-with-input-file file get-string-all #:guess-encoding #t #:encoding "UTF-8")))
                   (if (or (string-index text #\return) (undecoded? text))
                       (load-text file (with-lf text))
                       (load-as-is file))))))

(define (guarded work on-error)
  (define (describe key arguments)
    (string-append
     (if (eq? key 'numerical-overflow)
         (simple-format #f "In procedure ~a: Division by zero, or a number too large" (car arguments))
         (string-trim-right (call-with-output-string (lambda (port) (print-exception port #f key arguments)))))
     (if place (string-append "\n  at or after the call in " place) "")))
  (set! place #f)
  (catch #t
    (lambda () (call-with-stack-overflow-handler stack-limit-words work (lambda () (error "Stack overflow"))))
    (lambda (key . arguments)
      (force-output (current-error-port))
      (if (eq? key 'quit) (primitive-exit 0) (on-error (describe key arguments))))))

(define (decide view)
  (define choice
    ((module-ref agent 'choose-action)
     (field view "energy")
     (map datum (field view "events"))
     (map (lambda (row) (map datum row)) (field view "percepts"))))
  (string-append "\"settingsRead\":[],\"action\":" (json-string (if (string? choice) choice "invalid"))))

(define (serve)
  (follow-seed! (field (read-request) "seed"))
  (chdir (dirname source))
  (set! %load-path (cons (dirname source) %load-path))
  (keep-places!)
  (load-as-typed!)
  (set-current-module agent)
  (guarded (lambda () (primitive-load source) (eval '(initialize-agent) agent) (eval 'choose-action agent))
           (lambda (message) (display message) (newline) (force-output) (primitive-exit 1)))
  (while #t
    (let* ((request (read-request))
           (answer (guarded (lambda () (decide (field request "view")))
                            (lambda (message) (string-append "\"error\":" (json-string message))))))
      (force-output (current-error-port))
      (simple-format replies "{\"id\":~a,~a}\n" (field request "id") answer)
      (force-output replies))))

(serve)
