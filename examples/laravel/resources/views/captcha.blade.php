<svg xmlns="http://www.w3.org/2000/svg" width="132" height="44" viewBox="0 0 132 44">
    <rect width="132" height="44" fill="#fff4d6"/>
    <text x="66" y="31" font-family="monospace" font-size="26" text-anchor="middle" fill="#4a2c00">{{ $answer }}</text>
</svg>
