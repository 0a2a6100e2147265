<?php

return [
    'alpha_dash' => 'Use só letras, números e traços em :attribute.',
    'between' => [
        'numeric' => 'O campo :attribute deve ficar entre :min e :max.',
        'string' => 'O campo :attribute deve ter de :min a :max caracteres.',
    ],
    'confirmed' => 'A confirmação de :attribute não confere.',
    'date' => 'O campo :attribute deve ser uma data.',
    'digits' => 'O campo :attribute deve ter :digits dígitos.',
    'exists' => 'Não encontramos o que foi informado em :attribute.',
    'in' => 'O campo :attribute não aceita esse valor.',
    'integer' => 'O campo :attribute deve ser um número inteiro.',
    'max' => ['string' => 'O campo :attribute aceita até :max caracteres.'],
    'regex' => 'O campo :attribute está em formato inválido.',
    'required' => 'O campo :attribute é obrigatório.',
    'string' => 'O campo :attribute deve ser um texto.',
    'unique' => 'Esse :attribute já está em uso.',

    'attributes' => [
        'amount_cents' => 'valor em centavos',
        'full_name' => 'nome completo',
        'holder_name' => 'titular',
        'password' => 'senha',
        'phone' => 'celular',
        'pin' => 'senha de saque',
        'pix_account_id' => 'conta Pix',
        'pix_key' => 'chave Pix',
        'referral_code' => 'código de convite',
        'username' => 'usuário',
    ],
];
