. calendar.pas, tuned (model-written).
. S = day, X = weekday, B = address of the month's entry in TABLE, T = 1, L = 13.
CALEND  START   0
FIRST   LDT     #1
        LDL     #13
        LDS     #1
        LDB     #TABLE
        BASE    ATB
MONDAY  LDX     #1
DAY     J       ATB             . through B
TABLE   J       LONG
        J       FEB
        J       LONG
        J       SHORT
        J       LONG
        J       SHORT
        J       LONG
        J       LONG
        J       SHORT
        J       LONG
        J       SHORT
        J       LONG
FEB     LDA     YEAR
        AND     #3
        COMP    #0
        JEQ     FOURTH
COMMON  LDA     #28
        J       TEST
FOURTH  LDA     YEAR
        DIV     #100
        MUL     #100
        COMP    YEAR
        JLT     LEAP
        DIV     #400
        MUL     #400
        COMP    YEAR
        JLT     COMMON
LEAP    LDA     #29
        J       TEST
SHORT   LDA     #30
        J       TEST
LONG    LDA     #31
TEST    COMPR   S,L
        JEQ     THIRT
        COMPR   S,A
        JEQ     LAST
NEXT    ADDR    T,S
        TIX     #8
        JLT     DAY
        J       MONDAY
THIRT   RMO     X,A
        COMP    #5
        JLT     NEXT
        JGT     NEXT
        LDA     FRIDAY
        ADD     #1
        STA     FRIDAY
        J       NEXT
LAST    RMO     X,A
        COMP    #6
        JLT     MONTH
        LDA     WKENDS
        ADD     #1
        STA     WKENDS
MONTH   CLEAR   S
        LDA     #3
        ADDR    A,B
        LDA     #FEB
        COMPR   B,A
        JLT     NEXT
        LDB     #TABLE
        LDA     YEAR
        ADD     #1
        STA     YEAR
        COMP    #3601
        JLT     NEXT
        TIX     #8
        JLT     DONE
        LDX     #1
DONE    STX     WKDAY
        NOBASE
        LDA     FRIDAY
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     WKENDS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     WKDAY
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
YEAR    WORD    1601
FRIDAY  WORD    0
WKENDS  WORD    0
WKDAY   RESW    1
        RESB    2048            . puts ATB out of PC range
ATB     RESW    1
        END     FIRST
