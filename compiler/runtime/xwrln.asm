. Ends the line of output.
XWRLN    START   0
         EXTREF  XPUT
         LDA     #10
         +J      XPUT
         END
