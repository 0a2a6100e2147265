<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 400">
    <rect width="300" height="400" fill="hsl({{ $hue }}, 55%, 32%)"/>
    <path d="M60 400V190a60 60 0 0 1 120 0v210z" fill="#16161d"/>
    <circle cx="130" cy="190" r="42" fill="#fff4d6"/>
    <path d="M155 145c70-10 115 25 120 70l-120-10z" fill="#ff9f1c"/>
    <circle cx="130" cy="175" r="8" fill="#16161d"/>
</svg>
