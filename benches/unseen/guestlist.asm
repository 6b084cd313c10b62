. guestlist.pas, tuned (model-written).
. An entry is 8 bytes. X = its offset, T = 8, B = the table's size, S = h or probes.
. LOCATE invents a name and finds its slot; it returns with the condition "equal" if that is free.
GUESTL  START   0
FIRST   LDT     #8
        LDB     #4024
PARTY   CLEAR   X
        CLEAR   A
        STA     I
WIPE    STCH    USED,X
        ADDR    T,X
        COMPR   X,B
        JLT     WIPE
INVITE  JSUB    LOCATE
        LDA     NAME
        STA     WHO,X
        LDA     NAME+3
        STA     WHO+3,X
        LDA     #1
        STCH    USED,X
        CLEAR   A
        STCH    CAME,X
        LDA     I
        ADD     #1
        STA     I
        COMP    #400
        JLT     INVITE
        CLEAR   A
        STA     I
DOOR    JSUB    LOCATE
        JEQ     NOBODY
        CLEAR   A
        LDCH    CAME,X
        COMP    #0
        JGT     AGAIN
        LDA     #1
        STCH    CAME,X
        ADD     LETIN
        STA     LETIN
        J       NEXT
AGAIN   LDA     TWICE
        ADD     #1
        STA     TWICE
        J       NEXT
NOBODY  LDA     OTHERS
        ADD     #1
        STA     OTHERS
NEXT    LDA     I
        ADD     #1
        STA     I
        COMP    #600
        JLT     DOOR
        LDA     COUNT
        ADD     #1
        STA     COUNT
        COMP    #45
        JLT     PARTY
        LDX     #TEXT0
        JSUB    PUTS
        LDA     LETIN
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     TWICE
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDA     OTHERS
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
        LDX     #TEXT4
        JSUB    PUTS
        LDA     PROBES
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
HALT    J       HALT
LOCATE  CLEAR   S
INVENT  LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #5
        MUL     =-5
        ADD     SEED
        RMO     A,X
        LDCH    CONS,X
        RMO     S,X
        STCH    NAME,X
        LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #3
        MUL     =-3
        ADD     SEED
        RMO     A,X
        LDCH    VOWELS,X
        RMO     S,X
        STCH    NAME+1,X
        TIXR    X
        TIX     #6
        RMO     X,S
        JLT     INVENT
        CLEAR   X
        CLEAR   S
HASH    LDA     #31
        MULR    A,S
        LDCH    NAME,X
        ADDR    A,S
        RMO     S,A
        DIV     #503
        MUL     =-503
        ADDR    A,S
        TIX     #6
        JLT     HASH
        RMO     S,X
        MULR    T,X
        LDS     PROBES
        J       PROBE
MOVEON  LDA     #1
        ADDR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     TEST
        CLEAR   X
PROBE   CLEAR   A
TEST    LDCH    USED,X
        COMP    #0
        JEQ     BACK
        LDA     WHO,X
        COMP    NAME
        JLT     MOVEON
        JGT     MOVEON
        LDA     WHO+3,X
        COMP    NAME+3
        JLT     MOVEON
        JGT     MOVEON
        COMP    #0
BACK    STS     PROBES
        RSUB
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
TEXT0   BYTE    C"admitted \0"
TEXT1   BYTE    C", twice \0"
TEXT2   BYTE    C", strangers \0"
TEXT3   BYTE    C"\n\0"
TEXT4   BYTE    C"extra probes \0"
.
SEED    WORD    1922
CONS    BYTE    C'BLMNR'
VOWELS  BYTE    C'AIO'
I       WORD    0
COUNT   WORD    0
LETIN   WORD    0
TWICE   WORD    0
OTHERS  WORD    0
PROBES  WORD    0
NAME    RESB    6
WHO     RESB    4024
USED    EQU     WHO+6
CAME    EQU     WHO+7
        END     FIRST
