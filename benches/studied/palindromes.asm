. palindromes.pas, tuned (model-written). grow is inlined twice.
. B and X = the addresses of line[left] and line[right], L = count, T = 1.
. right - left is below 256, so the high bytes of A stay clear for LDCH.
PALIN   START   0
FIRST   CLEAR   L
        LDA     #60
        +STCH   LINE
        LDA     #62
        +STCH   LINEND
. Fill: S = seed, T = 109, B = 40000.
ROW     LDS     SEED
        LDT     #109
        +LDB    #40000
        +LDX    #LINE1
FILL    MULR    T,S
        LDA     #853
        ADDR    S,A
        +AND    #65535
        RMO     A,S
        COMPR   A,B
        LDA     #97
        JLT     STORE
        LDA     #98
STORE   STCH    0,X
        +TIX    #LINEND
        JLT     FILL
        STS     SEED
        LDT     #1
        +LDX    #LINE1
        BASE    LINE
CENTRE  STX     I
        RMO     X,B             . line[i] equals itself, so the first test is skipped
ODD     ADDR    T,L
        SUBR    T,B
        ADDR    T,X
        LDCH    LINE            . through B
        RMO     A,S
        LDCH    0,X
        COMPR   A,S
        JEQ     ODD
        RMO     X,A
        SUBR    B,A
        COMP    WIDEST
        JGT     WIDE1
PAIR    LDB     I
        RMO     B,X
        ADDR    T,X
        LDCH    LINE
        RMO     A,S
        LDCH    0,X
        COMPR   A,S
        JEQ     EVEN
        RMO     B,X             . nothing grew, so longest stands
        +TIX    #LINEND
        JLT     CENTRE
        J       ENDROW
EVEN    ADDR    T,L
        SUBR    T,B
        ADDR    T,X
        LDCH    LINE
        RMO     A,S
        LDCH    0,X
        COMPR   A,S
        JEQ     EVEN
        RMO     X,A
        SUBR    B,A
        COMP    WIDEST
        JGT     WIDE2
NEXT    LDX     I
        +TIX    #LINEND
        JLT     CENTRE
ENDROW  LDA     ROWS
        SUB     #1
        STA     ROWS
        COMP    #0
        JGT     ROW
        NOBASE
        STL     COUNT
        LDA     WIDEST
        SUB     #1
        STA     WIDEST
        LDA     COUNT
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     WIDEST
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
WIDE1   STA     WIDEST
        J       PAIR
WIDE2   STA     WIDEST
        J       NEXT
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
SEED    WORD    77
ROWS    WORD    700
WIDEST  WORD    1               . longest + 1
COUNT   RESW    1
I       RESW    1
        RESB    2048            . out of PC range, so LINE is addressed by B
LINE    RESB    202
LINE1   EQU     LINE+1
LINEND  EQU     LINE+201
        END     FIRST
