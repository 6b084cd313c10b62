. railfence.pas, tuned (model-written).
. X = the offset in rail, T = 3, S = 600, A = r, B points at secret[n + 1], L keeps r or is 1.
RAILFE  START   0
        BASE    FRAME
FIRST   CLEAR   X
        LDT     #3
FILL    LDA     SEED
        MUL     #93
        ADD     #1237
        +AND    #65535
        STA     SEED
        MUL     #26
        SHIFTR  A,16
        ADD     #65
        STCH    PLAIN,X
        TIX     #200
        JLT     FILL
        LDA     #2
        STA     RAILS
. The zigzag has one loop for going down and one for going up; A = level.
ZIG     CLEAR   X
        LDS     #600
        LDA     #1
DOWN    STA     RAIL,X
        ADD     #1
        ADDR    T,X
        COMPR   X,S
        JEQ     ENCODE
        COMP    RAILS
        JLT     DOWN
UP      STA     RAIL,X
        SUB     #1
        ADDR    T,X
        COMPR   X,S
        JEQ     ENCODE
        COMP    #1
        JGT     UP
        J       DOWN
ENCODE  LDB     #SECRET
        LDA     #1
EROW    CLEAR   X
        RMO     A,L
ESCAN   COMP    RAIL,X
        JEQ     ETAKE
        ADDR    T,X
        COMPR   X,S
        JLT     ESCAN
        J       ENEXT
ETAKE   DIVR    T,X
        LDCH    PLAIN,X
        STCH    FRAME
        LDA     #1
        ADDR    A,B
        RMO     L,A
        TIX     #200
        MULR    T,X
        JLT     ESCAN
ENEXT   COMP    RAILS
        ADD     #1
        JLT     EROW
        LDB     #SECRET
        LDA     #1
DROW    CLEAR   X
        RMO     A,L
DSCAN   COMP    RAIL,X
        JEQ     DTAKE
        ADDR    T,X
        COMPR   X,S
        JLT     DSCAN
        J       DNEXT
DTAKE   DIVR    T,X
        LDCH    FRAME
        STCH    BACK,X
        LDA     #1
        ADDR    A,B
        RMO     L,A
        TIX     #200
        MULR    T,X
        JLT     DSCAN
DNEXT   COMP    RAILS
        ADD     #1
        JLT     DROW
. Compare a word at a time; both texts end with a spare zero byte.
        CLEAR   X
        LDS     #200
SAME    LDA     BACK,X
        COMP    PLAIN,X
        JLT     DIFFER
        JGT     DIFFER
        ADDR    T,X
        COMPR   X,S
        JLT     SAME
        LDA     GOOD
        ADD     #1
        STA     GOOD
DIFFER  CLEAR   X
        CLEAR   A
        LDB     STILL
        LDL     #1
COUNT   LDCH    SECRET,X
        RMO     A,S
        LDCH    PLAIN,X
        COMPR   A,S
        JEQ     STAYED
        TIX     #200
        JLT     COUNT
        J       TRIED
STAYED  ADDR    L,B
        TIX     #200
        JLT     COUNT
TRIED   STB     STILL
        LDA     RAILS
        ADD     #1
        STA     RAILS
        COMP    #9
        JLT     ZIG
        LDA     M
        ADD     #1
        STA     M
        COMP    #60
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     GOOD
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     STILL
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
HALT    J       HALT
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
TEXT0   BYTE    C"read back \0"
TEXT1   BYTE    C", letters unchanged \0"
TEXT2   BYTE    C"\n\0"
.
SEED    WORD    1861
RAILS   WORD    0
GOOD    WORD    0
STILL   WORD    0
M       WORD    0
PLAIN   RESB    200
        BYTE    0
BACK    RESB    200
        BYTE    0
SECRET  RESB    200
RAIL    RESW    200
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
