<!doctype html>
<html lang="pt-BR">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>@yield('title')</title>
    <style>
        body { margin: 0; background: #fff4d6; color: #16161d; font: 1rem/1.5 system-ui, sans-serif }
        main { max-width: 22rem; margin: auto; padding: 2rem 1rem }
        form { display: grid; gap: .5rem }
        button { min-height: 2.75rem; font: inherit }
    </style>
</head>
<body>
    <main>
        <h1>@yield('title')</h1>
        @yield('content')
        <p>Simulação: o dinheiro não é de verdade.</p>
    </main>
</body>
</html>
