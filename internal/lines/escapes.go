package lines

// escape matches what sets a terminal's colours or moves its cursor.
var escape = Pattern(`\x1b\[[0-9;:?]*[A-Za-z]`)

// WithoutEscapes returns text less the codes that colour it or move the cursor.
func WithoutEscapes(text string) string { return escape().ReplaceAllString(text, "") }
