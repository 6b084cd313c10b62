. hailstone.pas, tuned (model-written).
. S = n, T = peak, X = steps, B = start, L = 1.
HAILST  START   0
FIRST   LDL     #1
        LDB     #1
NEXT    RMO     B,S
        RMO     B,T
        CLEAR   X
        COMPR   S,L
        JEQ     DONE
TEST    RMO     S,A
        AND     #1
        COMPR   A,L
        JEQ     ODD
EVEN    SHIFTR  S,1
        ADDR    L,X
        COMPR   S,L
        JGT     TEST
        J       DONE
ODD     LDA     #3
        MULR    A,S
        ADDR    L,S
        ADDR    L,X
        COMPR   S,T
        JLT     TEST
        RMO     S,T
        J       TEST
DONE    RMO     X,A
        ADD     TOTAL
        STA     TOTAL
        LDA     LONG
        COMPR   A,X
        JLT     LONGER
PEAK    LDA     HIGH
        COMPR   A,T
        JLT     HIGHER
MORE    ADDR    L,B
        +LDA    #9001
        COMPR   B,A
        JLT     NEXT
        LDA     TOTAL
        +DIV    #9000
        STA     TOTAL
        LDX     #TEXT0
        JSUB    PUTS
        LDA     LONG
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     LSTART
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDX     #TEXT3
        JSUB    PUTS
        LDA     HIGH
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     HSTART
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDX     #TEXT4
        JSUB    PUTS
        LDA     TOTAL
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
HALT    J       HALT
LONGER  STX     LONG
        STB     LSTART
        J       PEAK
HIGHER  STT     HIGH
        STB     HSTART
        J       MORE
.
. PRINT writes A (not negative) in decimal; PUTS writes the text at X, up to a zero byte.
PRINT   LDX     #7
PNEXT   RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     =-10
        ADDR    S,A
        ADD     #48
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JEQ     PDONE
        LDA     #1
        SUBR    A,X
        RMO     T,A
        J       PNEXT
PDONE   LDA     #DIGITS
        ADDR    A,X
PUTS    CLEAR   A
PCHAR   LDCH    0,X
        COMP    #0
        JEQ     PBACK
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        WD      OUTDEV
        TIXR    X
        J       PCHAR
PBACK   RSUB
OUTDEV  BYTE    X'01'
DIGITS  BYTE    X'000000000000000000'
        LTORG
TEXT0   BYTE    C"longest \0"
TEXT1   BYTE    C" from \0"
TEXT2   BYTE    C"\n\0"
TEXT3   BYTE    C"highest \0"
TEXT4   BYTE    C"average \0"
.
TOTAL   WORD    0
LONG    WORD    0
LSTART  WORD    0
HIGH    WORD    0
HSTART  WORD    0
        END     FIRST
