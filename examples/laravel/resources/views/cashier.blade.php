@extends('layout')

@section('title', 'Caixa de teste')

@section('content')
    <p>Pedido {{ $deposit->reference }}: @include('reais', ['cents' => $deposit->amount_cents])</p>
    @if ($deposit->status === $deposit::OPEN)
        <form method="post">
            <button name="status" value="paid">Pagar</button>
            <button name="status" value="declined">Recusar</button>
            <button name="status" value="canceled">Cancelar</button>
        </form>
    @else
        <p>Este pedido já foi encerrado.</p>
    @endif
@endsection
