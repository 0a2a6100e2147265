@extends('layout')

@section('title', $game->name)

@section('content')
    <p>Saldo: @include('reais', ['cents' => $player->balance_cents])</p>
    @if ($player->balance_cents >= $stake)
        <form method="post">
            <button>Apostar @include('reais', ['cents' => $stake])</button>
        </form>
    @else
        <p>Deposite para apostar.</p>
    @endif
@endsection
