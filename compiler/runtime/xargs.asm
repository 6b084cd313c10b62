. Room for the arguments of a library routine that find no register: twelve reals at most.
XARGS    START   0
         RESB    72
         END
