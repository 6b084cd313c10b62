. wordwrap.pas, tuned (model-written).
. X = i, T = 1, S = a blank, L = the length of the line, B points past the end of the word.
. While a word is copied, X counts its letters, S = its length and B points into the line.
WORDWR  START   0
        BASE    FRAME
FIRST   LDT     #1
        CLEAR   X
        LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        SHIFTR  A,6
        STA     TMP
        DIV     #9
        MUL     =-9
        ADD     TMP
        ADD     #1
        RMO     A,S
LETTER  LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        SHIFTR  A,6
        STA     TMP
        DIV     #26
        MUL     =-26
        ADD     TMP
        ADD     #97
        +STCH   STORY,X
        SUBR    T,S
        TIX     #3000
        JEQ     MADE
        COMPR   S,T
        JGT     LETTER
        JEQ     LETTER
        LDA     #32
        +STCH   STORY,X
        LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        SHIFTR  A,6
        STA     TMP
        DIV     #9
        MUL     =-9
        ADD     TMP
        ADD     #1
        RMO     A,S
        TIX     #3000
        JLT     LETTER
MADE    LDA     #32
        +STCH   STORY+2999
        LDA     #30
        STA     WIDTH
WRAP    CLEAR   L
        CLEAR   X
START1  LDB     #CURR
        LDS     #32
        CLEAR   A
CHAR    +LDCH   STORY,X
        COMPR   A,S
        JEQ     BLANK
        STCH    FRAME
        ADDR    T,B
        TIX     #3000
        JLT     CHAR
        J       DONE
BLANK   LDA     #CURR
        RMO     B,S
        SUBR    A,S
        COMPR   S,T
        JLT     SKIP
        STX     PLACE
        RMO     L,A
        ADDR    S,A
        COMP    WIDTH
        JLT     FITS
        LDA     LINES
        ADD     #1
        STA     LINES
        LDA     WIDTH
        SUBR    L,A
        MULR    A,A
        ADD     RAGGED
        STA     RAGGED
        RMO     L,X
        SHIFTR  X,1
        CLEAR   A
        LDCH    LINE-1,X
        RMO     A,X
        LDA     CHECK
        MUL     #7
        ADDR    X,A
        STA     TMP
        +DIV    #9973
        MUL     =-9973
        ADD     TMP
        STA     CHECK
EMPTY   LDB     #LINE-1
        RMO     S,L
        J       APPEND
FITS    COMPR   L,T
        JLT     EMPTY
        LDB     #LINE
        ADDR    L,B
        ADD     #1
        RMO     A,L
        LDA     #32
        STCH    FRAME
APPEND  CLEAR   X
COPY    LDCH    CURR,X
        STCH    FRAME+1,X
        TIXR    S
        JLT     COPY
        LDX     PLACE
SKIP    TIX     #3000
        JLT     START1
DONE    LDA     WIDTH
        ADD     #1
        STA     WIDTH
        COMP    #73
        JLT     WRAP
        LDA     COUNT
        ADD     #1
        STA     COUNT
        COMP    #4
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     LINES
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     RAGGED
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDX     #TEXT3
        JSUB    PUTS
        LDA     CHECK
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
TEXT0   BYTE    C"full lines \0"
TEXT1   BYTE    C", raggedness \0"
TEXT2   BYTE    C"\n\0"
TEXT3   BYTE    C"check \0"
.
TMP     WORD    0
SEED    WORD    1450
WIDTH   WORD    0
PLACE   WORD    0
LINES   WORD    0
RAGGED  WORD    0
CHECK   WORD    0
COUNT   WORD    0
CURR    RESB    20
LINE    RESB    80
STORY   RESB    3000
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
