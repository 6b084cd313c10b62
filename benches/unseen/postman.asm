. postman.pas, tuned (model-written).
. A house is 10 bytes: x, y, letters and a byte for waiting. X = its offset, T = 10, B = 700,
. L = least, S = the distance across.
POSTMA  START   0
FIRST   LDT     #10
        LDB     #700
NEWDAY  CLEAR   X
SORT    LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #100
        MUL     =-100
        ADD     SEED
        STA     HX,X
        LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #100
        MUL     =-100
        ADD     SEED
        STA     HY,X
        LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #6
        MUL     =-6
        ADD     SEED
        STA     MAIL,X
        COMP    #0
        JEQ     FLAG
        LDA     #1
FLAG    STCH    WAITS,X
        ADDR    T,X
        COMPR   X,B
        JLT     SORT
        LDA     #50
        STA     HEREX
        STA     HEREY
        CLEAR   A
        STA     WALKED
SEARCH  STB     BEST
        LDL     MAXINT
        CLEAR   X
. Distances are below 256, so the high bytes of A stay zero.
HOUSE   LDCH    WAITS,X
        COMP    #0
        JGT     WEIGH
        ADDR    T,X
        COMPR   X,B
        JLT     HOUSE
        J       CHOSEN
WEIGH   LDA     HEREX
        SUB     HX,X
        COMP    #0
        JGT     ABS1
        MUL     =-1
ABS1    RMO     A,S
        LDA     HEREY
        SUB     HY,X
        COMP    #0
        JGT     ABS2
        MUL     =-1
ABS2    ADDR    S,A
        COMPR   A,L
        JLT     NEARER
        ADDR    T,X
        COMPR   X,B
        JLT     HOUSE
        J       CHOSEN
NEARER  RMO     A,L
        STX     BEST
        ADDR    T,X
        COMPR   X,B
        JLT     HOUSE
CHOSEN  LDX     BEST
        COMPR   X,B
        JEQ     HOME
        LDA     HEREX
        SUB     HX,X
        COMP    #0
        JGT     ABS3
        MUL     =-1
ABS3    RMO     A,S
        LDA     HEREY
        SUB     HY,X
        COMP    #0
        JGT     ABS4
        MUL     =-1
ABS4    ADDR    S,A
        ADD     WALKED
        STA     WALKED
        LDA     MAIL,X
        ADD     POSTED
        STA     POSTED
        LDA     HX,X
        STA     HEREX
        LDA     HY,X
        STA     HEREY
        CLEAR   A
        STCH    WAITS,X
        J       SEARCH
HOME    LDA     HEREX
        SUB     #50
        COMP    #0
        JGT     ABS5
        MUL     =-1
ABS5    RMO     A,S
        LDA     HEREY
        SUB     #50
        COMP    #0
        JGT     ABS6
        MUL     =-1
ABS6    ADDR    S,A
        ADD     WALKED
        COMP    LONG
        JLT     SHORT
        STA     LONG
SHORT   ADD     TOTAL
        STA     TOTAL
        LDA     DAY
        ADD     #1
        STA     DAY
        COMP    #110
        JLT     NEWDAY
        LDX     #TEXT0
        JSUB    PUTS
        LDA     POSTED
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     TOTAL
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDA     LONG
        JSUB    PRINT
        LDX     #TEXT3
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
TEXT0   BYTE    C"letters \0"
TEXT1   BYTE    C", blocks \0"
TEXT2   BYTE    C", longest round \0"
TEXT3   BYTE    C"\n\0"
.
SEED    WORD    1840
MAXINT  WORD    8388607
HEREX   WORD    0
HEREY   WORD    0
WALKED  WORD    0
BEST    WORD    0
POSTED  WORD    0
LONG    WORD    0
TOTAL   WORD    0
DAY     WORD    0
HX      RESB    700
HY      EQU     HX+3
MAIL    EQU     HX+6
WAITS   EQU     HX+9
        END     FIRST
