. mapcolour.pas, tuned (model-written).
. Countries count from 0, and a colour is a byte. T = country, S = c, X = other.
. B points at the country's row of borders; its return address and stuck flag lie at B + 144 on.
MAPCOL  START   0
        BASE    FRAME
FIRST   LDB     #BORDER
        CLEAR   T
DRAW    RMO     T,X
        CLEAR   A
        STCH    FRAME,X
        CLEAR   S
        COMPR   S,T
        JEQ     DRAWN
PAIR    RMO     S,X
        TIXR    T
        JEQ     TOUCH
        LDA     SEED
        MUL     #75
        ADD     #74
        STA     SEED
        +DIV    #65537
        MUL     =-65537
        ADD     SEED
        STA     SEED
        DIV     #100
        MUL     =-100
        ADD     SEED
        COMP    #36
        JLT     TOUCH
        CLEAR   A
        J       SET
TOUCH   LDA     #1
SET     RMO     S,X
        STCH    FRAME,X
        LDL     #12
        MULR    L,X
        ADDR    T,X
        STCH    BORDER,X
        RMO     S,X
        TIXR    T
        RMO     X,S
        JLT     PAIR
DRAWN   LDA     #12
        ADDR    A,B
        RMO     T,X
        TIXR    A
        RMO     X,T
        JLT     DRAW
        LDB     #BORDER
        CLEAR   T
        STT     WAYS
        JSUB    EXTEND
        LDA     WAYS
        COMP    MOST
        JLT     FEWER
        STA     MOST
FEWER   ADD     TOTAL
        STA     TOTAL
        LDA     MAP
        ADD     #1
        STA     MAP
        COMP    #10
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     TOTAL
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     MOST
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDA     DEAD
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
HALT    J       HALT
EXTEND  STL     FRAME+144
        CLEAR   S
        STS     FRAME+147
        CLEAR   A
TRY     CLEAR   X
        COMPR   X,T
        JEQ     FITS
OTHER   LDCH    FRAME,X
        COMP    #0
        JGT     BESIDE
        TIXR    T
        JLT     OTHER
        J       FITS
BESIDE  LDCH    PAINT,X
        COMPR   A,S
        JEQ     NEXTC
        TIXR    T
        JLT     OTHER
FITS    STB     FRAME+147
        RMO     T,X
        RMO     S,A
        STCH    PAINT,X
        TIX     #12
        JLT     DEEPER
        LDA     WAYS
        ADD     #1
        STA     WAYS
NEXTC   RMO     S,A
STEPC   ADD     #1
        RMO     A,S
        COMP    #4
        JLT     TRY
        LDL     FRAME+144
        CLEAR   A
        COMP    FRAME+147
        JEQ     STUCK
        RSUB
STUCK   LDA     DEAD
        ADD     #1
        STA     DEAD
        RSUB
DEEPER  RMO     X,T
        LDA     #12
        ADDR    A,B
        JSUB    EXTEND
        LDA     #12
        SUBR    A,B
        LDA     #1
        SUBR    A,T
        RMO     T,X
        LDCH    PAINT,X
        J       STEPC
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
TEXT0   BYTE    C"colourings \0"
TEXT1   BYTE    C", at most \0"
TEXT2   BYTE    C", dead ends \0"
TEXT3   BYTE    C"\n\0"
.
SEED    WORD    1852
WAYS    WORD    0
MOST    WORD    0
TOTAL   WORD    0
MAP     WORD    0
DEAD    WORD    0
PAINT   RESB    12
BORDER  RESB    144
        RESB    144
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
