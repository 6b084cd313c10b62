. motifs.pas, tuned (model-written). Both functions are inlined. Must be loaded at 0.
. In the search: X = start, S = wanted[1], T = the limit of start, and the high bytes
. of A are 0. Once the first letter matches, B = start and X = j - 1.
MOTIFS  START   0
FIRST   CLEAR   X
        LDS     #19
        BASE    FAR
FILL    LDA     #109
        MULR    S,A
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  A,14
        RMO     A,B
        LDCH    LETTRB
        STCH    STRAND,X
        TIX     #3000
        JLT     FILL
        STS     SEED
TRIAL   LDA     #3
SIZES   STA     SIZE
        LDT     #3001
        SUBR    A,T
        CLEAR   X
        STX     COUNT
        LDS     SEED
DRAW    LDA     #109
        MULR    S,A
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  A,14
        RMO     A,B
        LDCH    LETTRB
        STCH    MOTIF,X
        TIX     SIZE
        JLT     DRAW
        STS     SEED
        CLEAR   X
        LDCH    MOTIF
        RMO     A,S
SCAN    LDCH    STRAND,X
        COMPR   A,S
        JEQ     MATCH
        TIXR    T
        JLT     SCAN
        J       DONE
SAME    TIX     SIZE
        JLT     LETTER
        LDA     COUNT
        ADD     #1
        STA     COUNT
        CLEAR   A
        J       RESUME
MATCH   RMO     X,B
        LDX     #1
LETTER  LDCH    MOTIF,X
        RMO     A,L
        LDCH    STRNDB,X
        COMPR   A,L
        JEQ     SAME
RESUME  RMO     B,X
        TIXR    T
        JLT     SCAN
DONE    LDA     TOTAL
        ADD     COUNT
        STA     TOTAL
        LDA     CHECK
        MUL     #41
        ADD     COUNT
        RMO     A,L
        DIV     MODULO
        MUL     MODULO
        SUBR    A,L
        STL     CHECK
        LDA     SIZE
        ADD     #1
        COMP    #9
        JLT     SIZES
        LDA     TRIALS
        SUB     #1
        STA     TRIALS
        COMP    #0
        JGT     TRIAL
        NOBASE
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
. PRINT writes A (not negative) in decimal; PUTC writes the low byte of A.
PRINT   LDX     #8
PDIGIT  RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     #10
        SUBR    A,S
        LDA     #1
        SUBR    A,X
        LDA     #48
        ADDR    S,A
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JGT     PDIGIT
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        LDCH    DIGITS,X
        WD      OUTDEV
        TIX     #8
        JLT     PWAIT
        RSUB
PUTC    TD      OUTDEV
        JEQ     PUTC
        WD      OUTDEV
        RSUB
OUTDEV  BYTE    X'01'
DIGITS  RESB    8
.
MODULO  WORD    100003
TRIALS  WORD    60
TOTAL   WORD    0
CHECK   WORD    0
LETTRS  BYTE    C'ACGT'
SEED    RESW    1
SIZE    RESW    1
COUNT   RESW    1
MOTIF   RESB    8
STRAND  RESB    3000
FAR     EQU     MOTIFS+6000     . out of PC range, so what follows is addressed by B
LETTRB  EQU     LETTRS+6000     . letters[B + 1]
STRNDB  EQU     STRAND+6000     . strand[B + 1]
        END     FIRST
