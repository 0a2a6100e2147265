R$ {{ number_format($cents / 100, 2, ',', '.') }}
