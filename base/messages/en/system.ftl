# $error is the system's own wording, which is English. The kinds are listed in base/src/message.rs.
system-error = { $kind ->
   *[other] { $error }
  }
