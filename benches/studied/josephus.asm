. josephus.pas, tuned (model-written). Both functions, new and dispose are inlined; new
. takes from a free list, or else from the top of the heap. A node is next, then number.
. B = p, X = i, S = the limit of i, T = the free list.
JOSEPH  START   0
FIRST   CLEAR   T
        BASE    NODE
SIZE    LDA     PEOPLE
        ADD     #8
        STA     PEOPLE
        LDA     #1
STEP    STA     SKIP
. The ring is built behind the word HEAD; here L = 0.
        LDS     PEOPLE
        LDB     #HEAD
        CLEAR   X
        CLEAR   L
NEW     COMPR   T,L
        JEQ     GROW
        STT     NEXT
        RMO     T,B
        LDT     NEXT
        TIXR    S
        STX     NUMBER
        JLT     NEW
        J       CLOSE
GROW    LDA     TOP
        STA     NEXT
        RMO     A,B
        ADD     #6
        STA     TOP
        TIXR    S
        STX     NUMBER
        JLT     NEW
CLOSE   LDA     HEAD
        STA     NEXT
        LDS     SKIP
        COMPR   A,B
        JEQ     LAST
COUNT   CLEAR   X
WALK    LDB     NEXT
        TIXR    S
        JLT     WALK
        LDX     NEXT
        LDA     0,X
        STA     NEXT
        STT     0,X
        RMO     X,T
        COMPR   A,B
        JGT     COUNT
        JLT     COUNT
LAST    STT     NEXT
        RMO     B,T
        LDA     CHECK
        MUL     #37
        ADD     NUMBER
        RMO     A,L
        DIV     MODULO
        MUL     MODULO
        SUBR    A,L
        STL     CHECK
        RMO     S,A
        ADD     #1
        COMP    #25
        JLT     STEP
        LDA     PEOPLE
        COMP    #320
        JLT     SIZE
        LDA     NUMBER
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
        NOBASE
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
PEOPLE  WORD    0
CHECK   WORD    0
TOP     WORD    HEAP
SKIP    RESW    1
HEAD    RESW    1
HEAP    RESW    640
NODE    EQU     JOSEPH+6000     . out of PC range, so what follows is addressed by B
NEXT    EQU     NODE
NUMBER  EQU     NODE+3
        END     FIRST
