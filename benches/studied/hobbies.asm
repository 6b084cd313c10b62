. hobbies.pas, tuned (model-written).
. A set is one word, with bit h for hobby h. B = offset of likes[j], S = common, shifted
. down as h rises, X = h, L = shared, T = 20. Must be loaded at 0.
HOBBY   START   0
FIRST   LDA     #1
        LDT     #3
        CLEAR   X
        LDS     #60
POWER   STA     BIT,X
        ADDR    A,A
        ADDR    T,X
        COMPR   X,S
        JLT     POWER
        BASE    FIRST
        CLEAR   B
        LDS     #77             . seed
MEMBER  RMO     B,A
        DIVR    T,A
        ADD     #1
        AND     #7
        ADD     #3
        STA     DRAWS
        CLEAR   L               . the set so far
DRAW    RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        DIV     #3277
        MULR    T,A
        RMO     A,X
        RMO     L,A
        OR      BIT,X
        RMO     A,L
        LDA     DRAWS
        SUB     #1
        STA     DRAWS
        COMP    #0
        JGT     DRAW
        STL     LIKES
        ADDR    T,B
        LDA     #1350
        COMPR   B,A
        JLT     MEMBER
        LDT     #20
        LDB     #3
ROW     STB     I
        LDA     LIKES
        STA     MINE
        CLEAR   B
PAIR    LDA     MINE
        AND     LIKES
        COMP    #0
        JEQ     APART
        COMP    LIKES
        JEQ     INSIDE
COUNT   RMO     A,S
        CLEAR   L
        CLEAR   X
TEST    RMO     S,A
        AND     #1
        ADDR    A,L
        SHIFTR  S,1
        TIXR    T
        JLT     TEST
        RMO     L,A
        COMP    #3
        ADD     TOTAL
        STA     TOTAL
        JLT     NEXT
        LDA     FRIEND
        ADD     #1
        STA     FRIEND
NEXT    LDA     #3
        ADDR    A,B
        LDX     I
        COMPR   B,X
        JLT     PAIR
        ADDR    A,B
        LDA     #1350
        COMPR   B,A
        JLT     ROW
        LDA     ALIENS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     COVER
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     FRIEND
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TOTAL
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
APART   LDA     ALIENS
        ADD     #1
        STA     ALIENS
        J       NEXT
INSIDE  LDA     COVER
        ADD     #1
        STA     COVER
        LDA     LIKES
        J       COUNT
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
ALIENS  WORD    0
COVER   WORD    0
FRIEND  WORD    0
TOTAL   WORD    0
DRAWS   RESW    1
I       RESW    1
MINE    RESW    1
BIT     RESW    20
        RESB    2048            . out of PC range, so B is added to LIKES
LIKES   RESW    450
        END     FIRST
