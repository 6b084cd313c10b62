### The scanner and the parsers.

## Directives

directive-lacks-name = `${ $name }` needs a name after it
directive-stops = the program stops its own compilation with `${ $text }`
directive-unknown = there is no directive `${ $name }`, so this is only a comment
directive-unsupported = the directive `${ $name }` is unsupported, and to ignore it could change what the program means
    .help = write the program without it; `$DEFINE`, `$UNDEF`, `$IFDEF`, `$IFNDEF`, `$ELSE`, `$ENDIF`, `$I`, `$B` and `$H` work
conditional-never-closed = this directive has no `$ENDIF`
conditional-never-opened = this `${ $name }` belongs to no `$IFDEF`
conditional-has-second-else = the `$IFDEF` of this `$ELSE` has had one already
include-lacks-file = `$I` needs the name of a file after it
include-without-files = `{ $file }` cannot be included, since there are no files here
include-too-deep = files include one another more deeply than the limit of { $limit }; does one include itself?
include-too-many = the program includes more files than the limit of { $limit }
source-too-large = the source is larger than the limit of { $limit } MiB
