rules: +negated(%X), +embeds(%X, %Y) *=> negated(%Y).
facts: negated(a). embeds(a, b). embeds(b, c). embeds(c, a). embeds(d, a).
expect: embeds(a, b). embeds(b, c). embeds(c, a). embeds(d, a). negated(a). negated(b). negated(c).
