. passwords.pas, tuned (model-written).
. X = i - 1, T = the length, S = used (one bit for each kind), B = score, L = the previous character.
PASSWO  START   0
FIRST   LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #10
        MUL     =-10
        ADD     SEED
        ADD     #5
        RMO     A,T
        CLEAR   X
INVENT  LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #3
        MUL     =-3
        ADD     SEED
        COMP    #0
        JEQ     ANY
        LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #26
        MUL     =-26
        ADD     SEED
        ADD     #97
        STCH    PASS,X
        TIXR    T
        JLT     INVENT
        J       RATE
ANY     LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #94
        MUL     =-94
        ADD     SEED
        ADD     #33
        STCH    PASS,X
        TIXR    T
        JLT     INVENT
RATE    CLEAR   S
        RMO     T,B
        CLEAR   X
KIND    LDCH    PASS,X
        COMP    #97
        JLT     NOTLOW
        COMP    #122
        JGT     SYMBOL
        RMO     S,A
        OR      #1
        RMO     A,S
        TIXR    T
        JLT     KIND
        J       RUNS
NOTLOW  COMP    #65
        JLT     NOTUP
        COMP    #90
        JGT     SYMBOL
        RMO     S,A
        OR      #2
        RMO     A,S
        TIXR    T
        JLT     KIND
        J       RUNS
NOTUP   COMP    #48
        JLT     SYMBOL
        COMP    #57
        JGT     SYMBOL
        RMO     S,A
        OR      #4
        RMO     A,S
        TIXR    T
        JLT     KIND
        J       RUNS
SYMBOL  RMO     S,A
        OR      #8
        RMO     A,S
        TIXR    T
        JLT     KIND
RUNS    LDX     #1
PAIR    LDCH    PASS-1,X
        RMO     A,L
        LDCH    PASS,X
        COMPR   A,L
        JLT     APART
        JEQ     RUN
        SUB     #1
        COMPR   A,L
        JEQ     RUN
APART   TIXR    T
        JLT     PAIR
        J       KINDS
RUN     LDL     #2
        SUBR    L,B
        TIXR    T
        JLT     PAIR
KINDS   LDT     #3
        RMO     S,A
        AND     #1
        COMP    #0
        JEQ     KIND2
        ADDR    T,B
KIND2   RMO     S,A
        AND     #2
        COMP    #0
        JEQ     KIND3
        ADDR    T,B
KIND3   RMO     S,A
        AND     #4
        COMP    #0
        JEQ     KIND4
        ADDR    T,B
KIND4   RMO     S,A
        AND     #8
        COMP    #0
        JEQ     BONUS
        ADDR    T,B
BONUS   RMO     S,A
        AND     #6
        COMP    #6
        RMO     B,A
        JLT     GRADE
        ADD     #2
GRADE   CLEAR   X
        COMP    #14
        JLT     COUNT
        LDX     #3
        COMP    #19
        JLT     COUNT
        LDX     #6
        COMP    #24
        JLT     COUNT
        LDX     #9
        COMP    #31
        JLT     COUNT
        CLEAR   X
COUNT   LDA     TALLY,X
        ADD     #1
        STA     TALLY,X
        LDA     DONE
        ADD     #1
        STA     DONE
        +COMP   #25000
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     TALLY
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     TALLY+3
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDX     #TEXT3
        JSUB    PUTS
        LDA     TALLY+6
        JSUB    PRINT
        LDX     #TEXT4
        JSUB    PUTS
        LDA     TALLY+9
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
TEXT0   BYTE    C"weak \0"
TEXT1   BYTE    C", fair \0"
TEXT2   BYTE    C"\n\0"
TEXT3   BYTE    C"good \0"
TEXT4   BYTE    C", strong \0"
.
SEED    WORD    1961
TALLY   WORD    0,0,0,0
DONE    WORD    0
PASS    RESB    16
        END     FIRST
