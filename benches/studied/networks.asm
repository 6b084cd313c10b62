. networks.pas, tuned (model-written). Must be loaded at 0.
. root and join are inlined, and a town is held as 3 times its number. While cables
. are laid: S = seed, L = 3 * (cables left + 1), T = 3, B = a, X = b.
NETWRK  START   0
FIRST   LDT     #3
        LDS     #3
TRIAL   LDX     #768
        CLEAR   A
        LDB     #1
INIT    STA     BOSS,X
        STB     SIZE,X
        SUBR    T,X
        COMPR   X,A
        JGT     INIT
        LDA     #256
        STA     GROUPS
        LDA     CABLES
        ADD     #3
        STA     CABLES
        RMO     A,L
CABLE   LDA     #109
        MULR    S,A
        ADD     #853
        +AND    #65535
        RMO     A,X
        MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  X,8
        TIXR    T
        MULR    T,X
        LDA     BOSS,X
        COMP    #0
        JEQ     GOTA
UPA     RMO     A,X
        LDA     BOSS,X
        COMP    #0
        JGT     UPA
GOTA    RMO     X,B
        RMO     S,X
        SHIFTR  X,8
        TIXR    T
        MULR    T,X
        LDA     BOSS,X
        COMP    #0
        JEQ     GOTB
UPB     RMO     A,X
        LDA     BOSS,X
        COMP    #0
        JGT     UPB
GOTB    COMPR   X,B
        JEQ     NEXT
        LDA     GROUPS
        SUB     #1
        STA     GROUPS
        BASE    FAR
        LDA     SIZEB
        COMP    SIZE,X
        ADD     SIZE,X
        JLT     UNDER
        STA     SIZEB
        STB     BOSS,X
NEXT    SUBR    T,L
        COMPR   L,T
        JGT     CABLE
        J       COUNT
UNDER   STA     SIZE,X
        STX     BOSSB
        SUBR    T,L
        COMPR   L,T
        JGT     CABLE
        NOBASE
. B = i, L = total.
COUNT   CLEAR   L
        LDB     #768
TOWN    RMO     B,X
        LDA     BOSS,X
        COMP    #0
        JEQ     GOTI
UPI     RMO     A,X
        LDA     BOSS,X
        COMP    #0
        JGT     UPI
GOTI    LDA     SIZE,X
        ADDR    A,L
        COMPR   B,T
        SUBR    T,B
        JGT     TOWN
        LDA     CHECK
        MUL     #29
        ADDR    A,L
        RMO     L,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,L
        STL     CHECK
        LDA     CABLES
        COMP    #1503
        JLT     TRIAL
        LDA     GROUPS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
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
MODULO  WORD    100003
CABLES  WORD    303             . 3 * (cables + 1)
CHECK   WORD    0
GROUPS  RESW    1
BOSS    RESW    257
SIZE    RESW    257
FAR     EQU     NETWRK+6000     . out of PC range, so what follows is addressed by B
BOSSB   EQU     BOSS+6000       . boss[a]
SIZEB   EQU     SIZE+6000       . size[a]
        END     FIRST
