. genome.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
        CLEAR   B
FILL    LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #4
        DIV     RANGE
        RMO     A,X
        LDCH    NAMES,X
        RMO     B,X
        STCH    STRAND,X
        TIX     #2000
        RMO     X,B
        JLT     FILL
TRIAL   LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #5
        DIV     RANGE
        ADD     #3
        RMO     A,T
        CLEAR   B
MAKE    LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #4
        DIV     RANGE
        RMO     A,X
        LDCH    NAMES,X
        RMO     B,X
        STCH    MOTIF,X
        TIXR    T
        RMO     X,B
        JLT     MAKE
. X runs over the strand, with the first letter of the motif in S. T = length.
        BASE    FAR
        +LDA    #STRAND+2001
        SUBR    T,A
        STA     STOP
        CLEAR   A
        STA     HITS
        LDCH    MOTIF
        RMO     A,S
        LDX     #STRAND
SCAN    LDCH    0,X
        COMPR   A,S
        JEQ     REST
        TIX     STOP
        JLT     SCAN
        J       DONE
. The other letters: B = address of the first, X = j - 1.
REST    RMO     X,B
        LDX     #1
MATCH   LDCH    MOTIF,X
        RMO     A,L
        LDCH    FAR,X
        COMPR   A,L
        JEQ     SAME
ONWARD  RMO     B,X
        TIX     STOP
        JLT     SCAN
        J       DONE
SAME    TIXR    T
        JLT     MATCH
        LDA     HITS
        ADD     #1
        STA     HITS
        CLEAR   A
        J       ONWARD
DONE    LDA     TOTAL
        ADD     HITS
        STA     TOTAL
        LDA     CHECK
        MUL     #19
        ADD     HITS
        RMO     A,S
        DIV     PRIME
        MUL     PRIME
        SUBR    A,S
        STS     CHECK
        LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     TRIAL
        LDA     TOTAL
        LDB     #32
        JSUB    SHOW
        LDA     CHECK
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
. SHOW writes A (not negative) in decimal, then the character in B.
SHOW    LDS     #10
        LDT     #1
SCALE   RMO     A,X
        DIVR    T,X
        COMPR   X,S
        JLT     EMIT
        MULR    S,T
        J       SCALE
EMIT    RMO     A,X
        DIVR    T,A
        ADD     #48
BUSY    TD      SCREEN
        JEQ     BUSY
        WD      SCREEN
        SUB     #48
        MULR    T,A
        SUBR    A,X
        DIVR    S,T
        RMO     T,A
        COMP    #0
        RMO     X,A
        JGT     EMIT
        RMO     B,A
BUSY2   TD      SCREEN
        JEQ     BUSY2
        WD      SCREEN
        RSUB
SCREEN  BYTE    X'01'
SEED    WORD    1
MASK    WORD    65535
RANGE   WORD    65536
PRIME   WORD    10007
TOTAL   WORD    0
CHECK   WORD    0
LEFT    WORD    500
NAMES   BYTE    C'ACGT'
STOP    RESW    1
HITS    RESW    1
MOTIF   RESB    255
STRAND  RESB    2000
. Out of PC range: stands for the byte at B.
FAR     RESB    1
        END     MAIN
