# SPDX-License-Identifier: GPL-3.0-or-later
# Prints the faults of the catalogues named, and fails if there is one. Run it through tools/translations.sh check.
use strict;
use warnings;

my %pluralForms = (de => 2, en => 2, zh_CN => 1);

# What a translation must carry over: each placeholder and tag, and a mnemonic where the source has one.
sub marks {
    my ($text) = @_;
    my %placeholders = map { $_ => 1 } $text =~ /%L?(?:n|\d\d?)/g;
    my @tags = $text =~ m{&lt;/?[a-zA-Z].*?&gt;}g;
    my @mnemonics = map { '&' } $text =~ /&amp;(?!\w+;)\w/g;
    return join(' ', sort(keys %placeholders), sort(@tags), @mnemonics) || 'nothing';
}

sub faultOf {
    my ($message, $source, $language) = @_;
    my ($attributes, $translation) = $message =~ m{<translation([^>]*)>(.*)</translation>}s;
    return 'is not translated' if !defined $attributes || $attributes =~ /unfinished/;
    return 'is no longer in the sources' if $attributes =~ /vanished|obsolete/;
    my @forms = ($translation);
    if ($message =~ /^<message numerus="yes"/) {
        @forms = $translation =~ m{<numerusform>(.*?)</numerusform>}gs;
        my $needed = $pluralForms{$language} // return 'is in a language that translations/check.pl lacks';
        return 'has ' . @forms . " plural forms, not $needed" if @forms != $needed;
    }
    for my $form (@forms) {
        return 'is not translated' if $form !~ /\S/;
        return 'has ' . marks($form) . ' where the source has ' . marks($source) if marks($form) ne marks($source);
    }
    return;
}

my %seen;
for my $path (@ARGV) {
    open(my $file, '<', $path) or die "Cannot read $path: $!\n";
    my $catalogue = do { local $/; <$file> };
    my ($language) = $path =~ /heddle_(\w+)\.ts$/;
    for my $context ($catalogue =~ m{<context>.*?</context>}gs) {
        my ($name) = $context =~ m{<name>(.*?)</name>};
        for my $message ($context =~ m{<message.*?</message>}gs) {
            my ($source) = $message =~ m{<source>(.*?)</source>}s;
            my $fault = faultOf($message, $source, $language) or next;
            my $line = "heddle_$language.ts: $name: \"$source\" $fault.\n";
            print STDERR $line unless $seen{$line}++;
        }
    }
}
die "Run tools/translations.sh update, then translate or mend these entries.\n" if %seen;
