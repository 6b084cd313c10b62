. allergies.pas, tuned (model-written).
. A set is one word and a dish 6 bytes. X = the dish's offset, T = 6, B = the menu's end,
. S = lowest, L = best. CHOOSE leaves in A a set made by S tries.
ALLERG  START   0
FIRST   CLEAR   B
COOK    LDS     #5
        JSUB    CHOOSE
        RMO     B,X
        STA     RECIPE,X
        LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #25
        MUL     =-25
        ADD     SEED
        ADD     #8
        STA     PRICE,X
        LDA     #6
        ADDR    A,B
        LDA     #240
        COMPR   B,A
        JLT     COOK
        CLEAR   A
        STA     G
GUEST   LDS     #3
        JSUB    CHOOSE
        STA     LIKES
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
        ADD     #1
        RMO     A,S
        JSUB    CHOOSE
        STA     AVOIDS
        LDA     #4095
        SUB     AVOIDS
        AND     LIKES
        STA     LIKES
        LDT     #6
        CLEAR   X
        LDS     MAXINT
        RMO     B,L
DISH    LDA     RECIPE,X
        AND     AVOIDS
        COMP    #0
        JEQ     SAFE
NEXT    ADDR    T,X
        COMPR   X,B
        JLT     DISH
        J       CHOSEN
SAFE    LDA     RECIPE,X
        AND     LIKES
        COMP    #0
        JEQ     NEXT
        LDA     PRICE,X
        COMPR   A,S
        JLT     BETTER
        ADDR    T,X
        COMPR   X,B
        JLT     DISH
        J       CHOSEN
BETTER  RMO     A,S
        RMO     X,L
        ADDR    T,X
        COMPR   X,B
        JLT     DISH
CHOSEN  COMPR   L,B
        JEQ     NONE
        RMO     L,X
        LDA     PRICE,X
        ADD     TAKEN
        STA     TAKEN
        J       SERVED
NONE    LDA     HUNGRY
        ADD     #1
        STA     HUNGRY
        CLEAR   X
        LDT     #3
        LDS     #36
BLAME   LDA     BITS,X
        AND     AVOIDS
        COMP    #0
        JEQ     SPARE
        LDA     BLAMED,X
        ADD     #1
        STA     BLAMED,X
SPARE   ADDR    T,X
        COMPR   X,S
        JLT     BLAME
SERVED  LDA     G
        ADD     #1
        STA     G
        COMP    #100
        JLT     GUEST
        LDA     NIGHT
        ADD     #1
        STA     NIGHT
        COMP    #110
        JLT     FIRST
        LDT     #3
        LDS     #36
        CLEAR   B
        LDX     #3
        LDA     BLAMED
RANK    COMP    BLAMED,X
        JGT     FEWER
        JEQ     FEWER
        LDA     BLAMED,X
        RMO     X,B
FEWER   ADDR    T,X
        COMPR   X,S
        JLT     RANK
        STA     TIMES
        DIVR    T,B
        STB     WORST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     TAKEN
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     HUNGRY
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDX     #TEXT3
        JSUB    PUTS
        LDA     WORST
        JSUB    PRINT
        LDX     #TEXT4
        JSUB    PUTS
        LDA     TIMES
        JSUB    PRINT
        LDX     #TEXT5
        JSUB    PUTS
HALT    J       HALT
CHOOSE  CLEAR   T
        CLEAR   X
TRY     STX     TRIES
        LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #12
        MUL     =-12
        ADD     SEED
        MUL     #3
        RMO     A,X
        RMO     T,A
        OR      BITS,X
        RMO     A,T
        LDX     TRIES
        TIXR    S
        JLT     TRY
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
TEXT0   BYTE    C"takings \0"
TEXT1   BYTE    C", hungry \0"
TEXT2   BYTE    C"\n\0"
TEXT3   BYTE    C"food \0"
TEXT4   BYTE    C" blamed \0"
TEXT5   BYTE    C" times\n\0"
.
SEED    WORD    612
MAXINT  WORD    8388607
BITS    WORD    1,2,4,8,16,32,64,128,256,512,1024,2048
BLAMED  WORD    0,0,0,0,0,0,0,0,0,0,0,0
G       WORD    0
NIGHT   WORD    0
TRIES   WORD    0
LIKES   WORD    0
AVOIDS  WORD    0
TAKEN   WORD    0
HUNGRY  WORD    0
TIMES   WORD    0
WORST   WORD    0
RECIPE  RESW    80
PRICE   EQU     RECIPE+3
        END     FIRST
